import { messages } from '../../core/messages';

export const liveText = messages('live-status', {
  minutesAgo: {
    en: '{count, plural, =0 {just now} other {# min ago}}',
    ja: '{count, plural, =0 {たった今} other {# 分前}}',
  },
  hoursAgo: { en: '{count} h ago', ja: '{count} 時間前' },
  daysAgo: { en: '{count, number} days ago', ja: '{count, number} 日前' },
  newestHour: { en: 'The newest hour, {from} to {to} ({age})', ja: '最新の 1 時間値: {from}〜{to}（{age}）' },
  aeros: { en: 'Measured {age}', ja: '実測・{age}' },
  model: { en: 'Model, {age}', ja: 'モデル・{age}' },
  staleBadge: { en: 'Old: {age}', ja: '古いデータ・{age}' },
  loading: { en: 'Reading today’s air…', ja: '今日の大気データを読み込んでいます…' },
  refresh: { en: 'Refresh', ja: '更新' },
  stale: {
    en: 'This is not the air now. The newest data is from {time} ({age}).',
    ja: '現在の大気の状態ではありません。最新のデータは {time}（{age}）のものです。',
  },
  nothing: { en: 'There is no live air data.', ja: 'ライブの大気データを取得できませんでした。' },
  modelNotice: {
    en: 'A coarse model (Open-Meteo, CAMS), not measurements. Streets differ only by a typical road increment.',
    ja: '実測ではなく、粗いモデル（Open-Meteo・CAMS）の値です。通りごとの差は、沿道の典型的な上乗せ分によるものです。',
  },
  chosenBadge: { en: 'Not now: {time}', ja: '指定時刻 {time}' },
  chosen: { en: 'This is {time}, not now.', ja: '現在ではなく、{time} を表示しています。' },
  elsewhere: {
    en: 'The air at hand was read for another area.',
    ja: '手元の大気データは別の地域のものです。',
  },
  pollutant: { en: 'Pollutant', ja: '物質' },
  newest: { en: 'Newest reading', ja: '最新の値' },
  age: { en: 'Age', ja: '測定' },
  station: { en: 'Nearest station', ja: '最寄りの測定局' },
  details: { en: 'Where today’s air comes from', ja: '今日の大気データについて' },
  aerosDetail: {
    en: 'Hourly readings of {count, plural, one {# station} other {# stations}}. They are provisional, and published an hour after the hour ends, so the newest are one to two hours old. The app looks for new ones every 10 minutes.',
    ja: '{count} 局の 1 時間値（速報値）です。公開まで約 1 時間かかるため、最新の値でも 1〜2 時間前のものになります。10 分ごとに更新を確認します。',
  },
  modelDetail: {
    en: 'Measurements are unavailable, so these values are a model’s, read at {time}; the hours after that are its forecast. Its cells are about 45 km wide and know nothing of streets. Main roads are given the increment typical of Japanese roadside stations.',
    ja: '実測値を取得できないため、{time} に読み込んだモデルの値を表示しています（それ以降の時間帯は予報です）。格子は約 45 km 四方で、通りの違いは表せません。幹線道路には、日本の自排局に典型的な上乗せ分を加えています。',
  },
  aerosCredit: {
    en: 'Made by processing data from the Ministry of the Environment’s Atmospheric Environmental Regional Observation System (AEROS), https://soramame.env.go.jp/. Only national stations (国設局) are under its open licence; the other readings belong to the local governments that run the stations, whose terms apply.',
    ja: '環境省 大気汚染物質広域監視システム（そらまめくん、https://soramame.env.go.jp/）のデータを加工して作成。環境省の利用規約の対象は国設局のみで、その他の測定値は各自治体に帰属し、その利用条件に従います。',
  },
  modelCredit: {
    en: 'Source: Open-Meteo.com and the Copernicus Atmosphere Monitoring Service (CAMS).',
    ja: '出典: Open-Meteo.com、コペルニクス大気監視サービス（CAMS）',
  },
});
