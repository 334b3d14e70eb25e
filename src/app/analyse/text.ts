import { messages } from '../../core/messages';

export const analyseText = messages('analyse', {
  modelAveraged: { en: 'The model averaged {level} for {label}', ja: 'モデルの {label} は平均 {level}' },
  stationsAveraged: { en: 'Stations averaged {level} for {label}', ja: '測定局の {label} は平均 {level}' },
  hourlyCount: {
    en: '{count, plural, one {# hourly reading} other {# hourly readings}}',
    ja: '1 時間値 {count, number} 件',
  },
  readingsOver: {
    en: '{count, plural, one {# reading} other {# readings}} over {hours} hours',
    ja: '測定値 {count, number} 件、のべ {hours} 時間',
  },
  withoutColocation: { en: ', without the co-location', ja: '（並行測定を除く）' },
  nothingSelected: { en: 'No reading passes these filters.', ja: 'この条件に当てはまる測定値はありません。' },

  source: { en: 'Readings from', ja: '対象' },
  traces: { en: 'Personal', ja: '携帯センサー' },
  stations: { en: 'Stations', ja: '測定局' },
  filters: {
    en: '{count, plural, =0 {Filter} one {# filter} other {# filters}}',
    ja: '{count, plural, =0 {絞り込み} other {絞り込み # 件}}',
  },
  drawArea: { en: 'Draw an area', ja: '範囲を描く' },
  clear: { en: 'Clear filters', ja: '条件を解除' },
  from: { en: 'First day', ja: '開始日' },
  to: { en: 'Last day', ja: '終了日' },
  fromHour: { en: 'Each day from', ja: '毎日の開始時刻' },
  toHour: { en: 'Each day until', ja: '毎日の終了時刻' },
  person: { en: 'Person', ja: '測定者' },
  all: { en: 'All', ja: 'すべて' },
  selectionAs: { en: 'The selected readings as {kind}', ja: '選択中の測定値（{kind}）' },

  report: { en: 'Report', ja: '報告書' },
  writing: { en: 'Writing the report', ja: '報告書を作成しています' },
  wholeWindow: { en: 'Use the whole window', ja: 'ウィンドウ全体に表示' },
  showMap: { en: 'Show the map', ja: '地図を表示' },

  topic: { en: 'Topic', ja: 'テーマ' },
  streets: { en: 'Streets', ja: '道路' },
  when: { en: 'When', ja: 'いつ' },
  cycles: { en: 'Cycles', ja: '周期' },
  where: { en: 'Where', ja: 'どこで' },
  wind: { en: 'Wind', ja: '風' },
  versus: { en: 'Against stations', ja: '測定局との差' },
  compare: { en: 'Compare', ja: '比較' },

  median: { en: 'Median', ja: '中央値' },
  high: { en: '95% below', ja: '95% 値' },
  readings: { en: 'Readings', ja: '件数' },
  dragHint: { en: 'Drag across a range for its figures.', ja: 'ドラッグした範囲の統計を表示します。' },
  inRange: {
    en: '{from} to {to} · {count, plural, one {# reading} other {# readings}}',
    ja: '{from}〜{to} · {count, number} 件',
  },

  hexagons: { en: 'Pool into hexagons', ja: '六角形で集計' },
  hexagonsHint: { en: 'They get smaller as you zoom in.', ja: '地図を拡大すると細かくなります。' },
  ranking: { en: 'Stations by their mean', ja: '測定局ごとの平均' },

  noCycles: {
    en: 'These readings are all of one hour of the day, so they show no cycle.',
    ja: '測定値がすべて同じ時間帯のものなので、周期はわかりません。',
  },
  noWind: {
    en: 'No station within 30 km measured the wind at these times. Drop a station file with wind to see a pollution rose.',
    ja: 'この期間に 30 km 以内で風を測定した測定局はありません。風のデータを含む測定局のファイルを追加すると、風向別の濃度を表示します。',
  },

  correlation: { en: 'Correlation', ja: '相関係数' },
  noStationNear: {
    en: 'No station within 30 km measured {label} at these times.',
    ja: 'この期間に 30 km 以内で {label} を測定した測定局はありません。',
  },

  compareBy: { en: 'Compare by', ja: '比べる対象' },
  period: { en: 'Period', ja: '期間' },
});
