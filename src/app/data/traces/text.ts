import { messages } from '../../../core/messages';

export const traceText = messages('data.traces', {
  all: { en: 'All traces', ja: '軌跡の一覧' },
  trim: { en: 'Trim the ends', ja: '両端を切り取る' },
  aboutTrim: {
    en: 'For a sensor that was warming up, minutes spent indoors, or to keep a home off the map. Drag across the chart to choose what stays.',
    ja: 'センサーの暖機中や屋内にいた時間を除いたり、自宅の位置を隠したりできます。グラフをドラッグして、残す範囲を選べます。',
  },
  head: { en: 'Minutes off the start', ja: '最初から切り取る（分）' },
  tail: { en: 'Minutes off the end', ja: '最後から切り取る（分）' },
  trimOne: { en: 'Trim this trace', ja: 'この軌跡を切り取る' },
  trimAll: { en: 'Trim all {count, number} traces', ja: '{count, number} 本すべてを切り取る' },
  takes: {
    en: 'This takes {rows, plural, one {# row} other {# rows}} off this trace.',
    ja: 'この軌跡から {rows, number} 行を除きます。',
  },
  takesAll: {
    en: 'Trimming all, which holds for later imports too, takes {rows, number} of {of, number} rows{emptied, plural, =0 {} one {, and the whole of # short trace} other {, and the whole of # short traces}}.',
    ja: 'すべての軌跡（今後取り込むものを含む）では {of, number} 行のうち {rows, number} 行を除きます{emptied, plural, =0 {} other {（短い軌跡 # 本は全体がなくなります）}}。',
  },
  tooMuch: { en: 'That would leave nothing of this trace.', ja: 'この軌跡が何も残りません。' },
  stays: { en: 'Stays', ja: '残す部分' },
  goes: { en: 'Trimmed off', ja: '切り取る部分' },
  asRead: { en: '{column} as read', ja: '{column} の読み値' },
  distance: { en: 'Distance from the start', ja: '出発点からの距離' },
  highestOf: { en: 'the highest of every {count, number} rows', ja: '{count, number} 行ごとの最大値' },
  drawing: { en: 'Drawing the trace', ja: '軌跡を描いています' },
  sensor: { en: 'Sensor', ja: 'センサー' },
  aboutSensor: {
    en: 'A trace takes the calibration and time lag of its sensor.',
    ja: '軌跡には、そのセンサーの校正と応答の遅れが適用されます。',
  },
  cameFrom: { en: 'Recorded by', ja: '記録したセンサー' },
  another: { en: 'Another sensor…', ja: '別のセンサー…' },
  itsName: { en: 'Name of the sensor', ja: 'センサーの名前' },
  assign: { en: 'Set sensor', ja: 'センサーを設定' },
});
