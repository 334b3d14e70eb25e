import { messages } from '../../core/messages';

export const tabText = messages('lifelog.tab', {
  day: { en: 'Day', ja: '一日' },
  photos: { en: 'Photos', ja: '写真' },
  events: { en: 'Events', ja: 'イベント' },
  activities: { en: 'Activities', ja: '行動' },
});

export const doingText = messages('lifelog.doing', {
  work: { en: 'Work', ja: '仕事' },
  leisure: { en: 'Leisure and chores', ja: '余暇・用事' },
  eating: { en: 'Eating', ja: '食事' },
  home: { en: 'Home', ja: '自宅' },
  walk: { en: 'On foot', ja: '徒歩' },
  cycle: { en: 'Cycling or running', ja: '自転車・ランニング' },
  vehicle: { en: 'In a vehicle', ja: '乗り物' },
  trip: { en: 'Trips', ja: '移動' },
});

export const lifelogText = messages('lifelog', {
  section: { en: 'Part of the lifelog', ja: 'ライフログの項目' },
  person: { en: 'Person', ja: '人物' },
  unnamed: { en: 'Unnamed', ja: '名前なし' },
  findingStays: { en: 'Finding stays…', ja: '滞在を探しています…' },
  estimatingAir: { en: 'Estimating the air…', ja: '空気を推定しています…' },
  emptyTitle: { en: 'Tell a day from a trace or from photos', ja: '軌跡や写真から一日をたどる' },
  empty: {
    en: 'Add a GPS trace or a Google Timeline export to see where a person stayed and what they breathed. Add photos to read the air from their haze. Nothing leaves this device.',
    ja: 'GPS の軌跡や Google タイムラインを追加すると、どこに滞在して何を吸ったかがわかります。写真を追加すると、かすみ具合から空気を推定します。データがこの端末の外に出ることはありません。',
  },
  loneFixes: {
    en: 'This study has only {count, plural, one {# lone position} other {# lone positions, hours or more apart}}. A day needs positions that follow one another.',
    ja: 'このスタディには、時間の離れた位置が {count, number} 件あるだけです。一日をたどるには、連続した位置の記録が必要です。',
  },
  manyAtOnce: {
    en: 'This study’s traces list many sensors at each instant, so they tell no one person’s day.',
    ja: 'このスタディの軌跡には同じ時刻に複数のセンサーの値が並んでいるため、ひとりの一日はたどれません。',
  },
  noPositions: {
    en: 'This study’s traces have no positions.',
    ja: 'このスタディの軌跡には位置情報がありません。',
  },
  addTrace: { en: 'Add a trace', ja: '軌跡を追加' },
  takePhoto: { en: 'Take a photo', ja: '写真を撮る' },
  addPhotos: { en: 'Add photos', ja: '写真を追加' },
  nothingToday: { en: 'Nothing was recorded on this day', ja: 'この日の記録はありません' },
  goTo: { en: 'Go to {day}', ja: '{day} へ移動' },
  outdoorEstimate: { en: 'outdoor estimate', ja: '屋外の推定値' },
  intake: { en: '{air} · {dose}\u00a0{unit} breathed in', ja: '{air}・吸入量 {dose}\u00a0{unit}' },
  inKnown: { en: ' in the {known} with air data', ja: '（大気の値が分かる {known} の分）' },
  between: { en: '{from}–{to}', ja: '{from}〜{to}' },
  drawn: { en: 'A drawn scene of the simulation', ja: '模擬の場面' },
  includeHome: { en: 'Include the places that may be home', ja: '自宅の可能性がある場所も含める' },
  homeLeftOut: {
    en: 'Otherwise every position in the dashed circles on the map is left out: {metres} m round each place.',
    ja: 'オフの間は、地図の破線の円（各地点から {metres} m）の中の位置をすべて除きます。',
  },
  homeIncluded: {
    en: 'The file will show where home is.',
    ja: '保存するファイルから自宅の場所がわかります。',
  },
  homeUnknown: {
    en: 'Nothing shows where home is, so nothing can be left out.',
    ja: '自宅の手がかりがないため、除外はできません。',
  },
  findingHomes: { en: 'Finding the places to hide…', ja: '除外する場所を探しています…' },
  leftOut: {
    en: 'Saved. Left out near a possible home: {count, number}.',
    ja: '保存しました。自宅の可能性がある場所の {count, number} 件は除きました。',
  },
});

export const signText = messages('lifelog.sign', {
  labelled: {
    en: '{count, plural, one {# place} other {# places}} labelled home',
    ja: '自宅とされている場所 {count, number} か所',
  },
  slept: {
    en: '{count, plural, one {# place} other {# places}} slept at',
    ja: '夜を過ごした場所 {count, number} か所',
  },
  named: {
    en: '{count, plural, one {# place} other {# places}} that the rules take for home',
    ja: 'ルールが自宅と判定した場所 {count, number} か所',
  },
  longest: {
    en: '{count, plural, one {# place} other {# places}} where the most time was spent',
    ja: '最も長く過ごした場所 {count, number} か所',
  },
  ends: {
    en: '{count, plural, one {# place} other {# places}} where a day’s trace starts or ends',
    ja: '一日の軌跡の始点・終点 {count, number} か所',
  },
  photos: {
    en: '{count, plural, one {# place} other {# places}} photographed on several days',
    ja: '複数の日に撮影した場所 {count, number} か所',
  },
});
