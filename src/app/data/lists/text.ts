import { messages } from '../../../core/messages';

export const listText = messages('data.lists', {
  page: {
    en: '{first, number}–{last, number} of {count, number}',
    ja: '{count, number} 件中 {first, number}〜{last, number}',
  },
  previous: { en: 'Previous page', ja: '前のページ' },
  next: { en: 'Next page', ja: '次のページ' },
  nothing: { en: 'None.', ja: '該当なし。' },
  search: { en: 'Search', ja: '検索' },
  findSensors: { en: 'Name', ja: '名前' },
  findTraces: { en: 'Name, sensor or date', ja: '名前・センサー・日付' },
  findStations: { en: 'Name, code or kind', ja: '名称・コード・種別' },
  removeFound: { en: 'Remove these {count, number}', ja: 'この {count, number} 件を外す' },
  assignFound: { en: 'Set their sensor', ja: 'センサーを指定' },
  trimAll: { en: 'Trim ends', ja: '両端を切り取る' },
  trimmed: { en: 'Trimmed', ja: '切り取り済み' },
  noPosition: { en: 'No position', ja: '位置なし' },
  hours: { en: '{count, plural, one {# hour} other {# hours}}', ja: '{count, number} 時間分' },
  aboutSurveys: {
    en: 'A survey’s long-term means correct the streets that it covers, and those nearby and alike, on the map and in routes.',
    ja: '調査の長期平均は、地図とルートで、測定した通りとその近くの似た通りの推定を補正します。',
  },
  surveyPoints: { en: '{count, plural, one {# point} other {# points}}', ja: '{count, number} 地点' },
  surveyLines: { en: '{count, plural, one {# line} other {# lines}}', ja: '{count, number} 区間' },
  surveyMean: { en: '{pollutant} {mean} on average', ja: '{pollutant} 平均 {mean}' },
  aboutSensors: {
    en: 'A sensor’s reading is not yet the air. Open a sensor to calibrate it or to correct its time lag.',
    ja: 'センサーの読み値は、そのままでは大気の濃度と一致しません。センサーを開くと、校正や応答の遅れの補正ができます。',
  },
  calibrated: { en: '{pollutant}: {method}', ja: '{pollutant}: {method}' },
  uncalibrated: { en: 'Not calibrated: {pollutants}', ja: '未校正: {pollutants}' },
  lag: { en: 'lag {seconds, number} s', ja: '遅れ {seconds, number} 秒' },
  undoImport: { en: 'Undo import', ja: '取り消す' },
  undone: { en: 'Undone', ja: '取り消し済み' },
  replaced: { en: 'Replaced by a later import', ja: '後の取り込みで置き換え済み' },
  partlyReplaced: { en: 'Partly replaced', ja: '一部を置き換え済み' },
  files: { en: '{count, number} files', ja: '{count, number} ファイル' },
  listed: {
    en: 'a list of {count, plural, one {# station} other {# stations}}',
    ja: '測定局一覧（{count, number} 局）',
  },
});
