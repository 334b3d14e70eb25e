import { messages } from '../../core/messages';

export const weatherText = messages('weather', {
  temperature: { en: 'Temperature', ja: '気温' },
  humidity: { en: 'Humidity', ja: '湿度' },
  wind_speed: { en: 'Wind speed', ja: '風速' },
  wind_direction: { en: 'Wind direction', ja: '風向' },
});

export const readingsText = messages('readings', {
  none: { en: 'This study has no readings yet', ja: 'このスタディにはまだ測定値がありません' },
  noneHint: {
    en: 'Drop station files, sensor logs or GPS tracks anywhere on this page.',
    ja: '測定局のファイル、センサーの記録、GPS の軌跡をこのページにドロップしてください。',
  },
  add: { en: 'Add data', ja: 'データを追加' },
  column: { en: 'Measure', ja: '測定項目' },
  mean: { en: 'Mean', ja: '平均' },
  peak: { en: 'Peak', ja: '最大' },
  station: { en: 'Station', ja: '測定局' },
  route: { en: 'Route', ja: 'ルート' },
  trace: { en: 'Trace', ja: '軌跡' },
  walk: { en: 'Walk', ja: '歩行' },
  general: { en: 'General station', ja: '一般局' },
  roadside: { en: 'Roadside station', ja: '自排局' },
  working: { en: 'Reading the study…', ja: 'スタディを読み込んでいます…' },
});
