import { messages } from '../../../core/messages';

/** From the cleanest: the bands of the air quality index, the last for all above 200. */
export const AIR_WORDS = Object.values(
  messages('today.air', {
    clean: { en: 'Clean', ja: 'きれい' },
    fair: { en: 'Fair', ja: 'ふつう' },
    poor: { en: 'Poor', ja: 'やや悪い' },
    bad: { en: 'Bad', ja: '悪い' },
    veryBad: { en: 'Very bad', ja: 'とても悪い' },
  }),
);

export const todayText = messages('today', {
  invitation: { en: 'Find a clean route today', ja: '今日のきれいな道を探す' },
  airIs: {
    en: 'The air is {band, select, 0 {clean} 1 {fair} 2 {poor} 3 {bad} other {very bad}}{chosen, select, true { then} other { now}}.',
    ja: '{chosen, select, true {この時刻} other {今}}の空気は{band, select, 0 {きれいです} 1 {ふつうです} 2 {やや悪い状態です} 3 {悪い状態です} other {とても悪い状態です}}。',
  },
  estimatedAt: { en: '{place}, estimated.', ja: '{place}付近の推定です。' },
  because: { en: 'Mostly {pollutant}.', ja: '主な原因は {pollutant} です。' },
  steady: { en: 'Little change in the next hours.', ja: 'この先数時間も同じくらいの見込みです。' },
  better: { en: 'Likely better from {time}.', ja: '{time} ごろからよくなる見込みです。' },
  worse: { en: 'Likely worse from {time}.', ja: '{time} ごろから悪くなる見込みです。' },
  nextHours: { en: 'The air in the next hours', ja: 'この先数時間の空気' },
  airNow: { en: 'Air: {air}', ja: '空気: {air}' },
  newTrip: { en: 'New trip', ja: '行き先を選び直す' },
  tokyoStation: { en: 'Tokyo Station', ja: '東京駅' },
  thisArea: { en: 'The marked place', ja: '地図の地点' },
  whereTo: { en: 'Where to?', ja: 'どこへ行きますか？' },
  loop: { en: 'Round trip', ja: '周回コース' },
  useLocation: { en: 'Use my location', ja: '現在地を使う' },
  source: { en: 'Readings and source', ja: '測定値と出典' },
  indicative: {
    en: 'The words follow the air quality index of single hours, so they are only a guide.',
    ja: '空気の言葉は 1 時間値の大気質指数（AQI）によるもので、目安です。',
  },
});

export const savedText = messages('saved', {
  places: { en: 'Saved places', ja: '保存した場所' },
  onDevice: {
    en: 'They stay on this device. A link leaves out a start or destination that is near one.',
    ja: 'この端末にだけ保存されます。近くを出発地や目的地にしても、リンクには含まれません。',
  },
  open: { en: 'Open', ja: '開く' },
  name: {
    en: 'Name for the {end, select, from {start} other {destination}}',
    ja: '{end, select, from {出発地} other {目的地}}の名前',
  },
  example: { en: 'Home, work, …', ja: '自宅、会社など' },
  save: {
    en: 'Save the {end, select, from {start} other {destination}}',
    ja: '{end, select, from {出発地} other {目的地}}を保存',
  },
  startHere: { en: 'From here', ja: 'ここから' },
  goHere: { en: 'To here', ja: 'ここへ' },
  remove: { en: 'Remove {name}', ja: '{name} を削除' },
  removed: { en: 'Removed {name}.', ja: '{name} を削除しました。' },
  replaced: { en: '{name} is now this place.', ja: '{name} をこの場所に変更しました。' },
  usual: { en: 'Usual trip', ja: 'いつものルート' },
  makeUsual: { en: 'Make this my usual trip', ja: 'いつものルートにする' },
  madeUsual: { en: 'This is now your usual trip.', ja: 'いつものルートにしました。' },
  trip: { en: '{from} → {to}', ja: '{from} → {to}' },
  back: { en: 'The way back', ja: '帰り道' },
});
