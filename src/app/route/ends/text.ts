import { messages } from '../../../core/messages';
import type { Place } from '../../../core/streets';

export const endsText = messages('route.ends', {
  from: { en: 'Start', ja: '出発地' },
  to: { en: 'Destination', ja: '目的地' },
  point: { en: 'A point on the map', ja: '地図上の地点' },
  search: { en: 'Station, place or street', ja: '駅名・地名・通りの名前' },
  searching: { en: 'Searching…', ja: '検索しています…' },
  noPlace: { en: 'No such place on this map.', ja: 'この地図には該当する場所がありません。' },
  locality: { en: ' · near {name}', ja: '・{name}付近' },
  tapTo: { en: 'Tap the map to choose where to go.', ja: '地図をタップして目的地を選べます。' },
  tapFrom: { en: 'Tap the map to choose where to start.', ja: '地図をタップして出発地を選べます。' },
  tapVia: { en: 'Tap the map to choose where to pass.', ja: '地図をタップして経由地を選べます。' },
  via: { en: 'Via point {number}', ja: '経由地 {number}' },
  addVia: { en: 'Add a via point', ja: '経由地を追加' },
  removeVia: { en: 'Remove via point {number}', ja: '経由地 {number} を削除' },
  swap: { en: 'Swap start and destination', ja: '出発地と目的地を入れ替える' },
  locate: { en: 'Start from my location', ja: '現在地から出発' },
});

export const placeKinds = messages<Place['kind']>('route.place', {
  station: { en: 'Station', ja: '駅' },
  district: { en: 'District', ja: '地名' },
  park: { en: 'Park', ja: '公園' },
  landmark: { en: 'Place', ja: '施設' },
  junction: { en: 'Junction', ja: '交差点' },
  street: { en: 'Street', ja: '通り' },
});
