import { messages } from '../../core/messages';

export const dataText = messages('data', {
  makesStudy: {
    en: 'They become a study of your own. Files never leave this device.',
    ja: '自分専用のスタディになります。ファイルがこの端末の外に出ることはありません。',
  },
  staysHere: {
    en: 'You see what a file adds before anything changes. Files never leave this device.',
    ja: '追加される内容は、反映する前に確認できます。ファイルがこの端末の外に出ることはありません。',
  },
  noReadings: { en: 'No readings yet.', ja: '測定値はまだありません。' },
  counting: { en: 'Counting the readings', ja: '測定値を集計しています' },
  stations: { en: 'Stations', ja: '測定局' },
  stationHours: { en: 'Station hours', ja: '1 時間値' },
  traces: { en: 'Traces', ja: '軌跡' },
  surveys: { en: 'Surveys', ja: '調査' },
  surveyValues: { en: 'Long-term means', ja: '長期平均の値' },
  surveyCount: {
    en: '{count, plural, one {# long-term mean} other {# long-term means}}',
    ja: '長期平均 {count, number} 件',
  },
  survey: { en: 'A survey', ja: '長期平均の調査' },
  traceRows: { en: 'Trace rows', ja: '軌跡の行数' },
  modelled: {
    en: '{stations, plural, one {# point} other {# points}} of a coarse model',
    ja: '粗いモデルの地点 {stations, number} か所',
  },
  stationTable: { en: 'Station table', ja: '測定局の表' },
  traceTable: { en: 'Trace table', ja: '軌跡の表' },
  saveTable: { en: '{table}: save as CSV', ja: '{table}を CSV で保存' },
  column: { en: 'Column', ja: '列' },
  filled: { en: 'Filled', ja: '値あり' },
  least: { en: 'Lowest', ja: '最小' },
  mean: { en: 'Mean', ja: '平均' },
  most: { en: 'Highest', ja: '最大' },
  tags: { en: 'Columns of words: {names}', ja: '文字の列: {names}' },

  title: {
    en: '{traces, plural, =0 {} one {# trace} other {# traces}}{sensors, plural, =0 {} one { from # sensor} other { from # sensors}}{both, select, true {, and } other {}}{stations, plural, =0 {} one {# station} other {# stations}}',
    ja: '{sensors, plural, =0 {} other {センサー # 台の}}{traces, plural, =0 {} other {軌跡 # 本}}{both, select, true {と} other {}}{stations, plural, =0 {} other {測定局 # 局}}',
  },
  empty: { en: 'Bring your own measurements', ja: '自分の測定データを取り込む' },
  parts: { en: 'Part of the data', ja: '表示する項目' },
  imports: { en: 'Imports', ja: '取り込み' },
  sensors: { en: 'Sensors', ja: 'センサー' },
  cleaning: { en: 'Cleaning', ja: '整理' },
  changes: { en: 'Changes', ja: '変更' },
  remove: { en: 'Remove {name}', ja: '{name} を外す' },
  putBack: { en: 'Put back', ja: '戻す' },
  actOn: { en: '{action}: {name}', ja: '{action}: {name}' },
  traceCount: { en: '{count, plural, one {# trace} other {# traces}}', ja: '軌跡 {count, number} 本' },
  stationCount: {
    en: '{count, plural, one {# station} other {# stations}}',
    ja: '測定局 {count, number} 局',
  },
  rowCount: { en: '{count, plural, one {# row} other {# rows}}', ja: '{count, number} 行' },
});
