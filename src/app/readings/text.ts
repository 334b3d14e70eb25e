import { messages } from '../../core/messages';

export const readingsText = messages('readings', {
  none: { en: 'This study has no readings yet', ja: 'このスタディにはまだ測定値がありません' },
  noPollutants: {
    en: 'This study has no readings of a pollutant yet',
    ja: 'このスタディにはまだ汚染物質の測定値がありません',
  },
  longTerm: { en: '{pollutant}, long-term mean', ja: '{pollutant} の長期平均' },
  surveyed: { en: 'Surveyed place', ja: '調査地点' },
  onlySurveys: { en: 'This study has long-term means only', ja: 'このスタディにあるのは長期平均だけです' },
  onlySurveysHint: {
    en: 'They are enough to map every street and to find cleaner routes. Add stations or traces to follow the air hour by hour.',
    ja: '通りごとの地図と、空気のきれいなルートには十分です。時間ごとの変化を見るには、測定局か軌跡のデータを追加してください。',
  },
  toPredict: { en: 'Score the street model', ja: '街路モデルを評価する' },
  noneHint: {
    en: 'Drop station files or sensor logs anywhere on this page.',
    ja: '測定局のファイルやセンサーの記録を、このページにドロップしてください。',
  },
  toAnalyse: { en: 'Chart its other readings', ja: 'ほかの測定値を分析' },
  toLifelog: { en: 'See its stays and trips', ja: '滞在と移動を見る' },
  toRoute: { en: 'Find a route', ja: 'ルートを探す' },
  add: { en: 'Add data', ja: 'データを追加' },
  tracesAveraged: {
    en: 'Personal sensors averaged {level} for {label}',
    ja: '携帯センサーの {label} は平均 {level}',
  },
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
