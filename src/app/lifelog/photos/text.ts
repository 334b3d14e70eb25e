import { messages } from '../../../core/messages';

export const tagText = messages('lifelog.tag', {
  clear: { en: 'Clear', ja: '澄んでいる' },
  hazy: { en: 'Hazy', ja: 'かすんでいる' },
  smoke: { en: 'Smoke', ja: '煙' },
  traffic: { en: 'Traffic', ja: '交通量が多い' },
  dust: { en: 'Dust', ja: 'ほこり・黄砂' },
  mist: { en: 'Mist or rain', ja: '霧・雨' },
  indoors: { en: 'Indoors', ja: '屋内' },
});

export const refusalText = messages('lifelog.refusal', {
  dark: { en: 'Too dark to show haze', ja: '暗すぎて、かすみを読み取れません' },
  featureless: { en: 'Too featureless to show haze', ja: '特徴がなく、かすみを読み取れません' },
  indoors: { en: 'Taken indoors, so it shows no haze', ja: '屋内の写真のため、かすみは読み取れません' },
});

export const sourceText = messages('lifelog.source', {
  usual: { en: 'Always the usual value', ja: '常にふだんの値' },
  photo: { en: 'Photo alone', ja: '写真のみ' },
  stations: { en: 'Stations alone', ja: '測定局のみ' },
  both: { en: 'Both', ja: '両方' },
});

export const photoText = messages('lifelog.photo', {
  working: { en: 'Reading the haze…', ja: 'かすみを読み取っています…' },
  about: { en: 'About AQI {aqi}, or {pm25} of PM2.5', ja: 'AQI は約 {aqi}、PM2.5 は約 {pm25}' },
  read: { en: 'AQI {aqi}: the sensor read {pm25} of PM2.5', ja: 'AQI は {aqi}、センサーの PM2.5 は {pm25}' },
  otherwise: {
    en: 'The estimate is {pm25}. Readings like this one train it.',
    ja: '推定値は {pm25} です。こうした測定値から推定を学習します。',
  },
  interval: {
    en: 'Nine times in ten, AQI lies between {aqiLow} and {aqiHigh} ({low} to {high}).',
    ja: '10 回に 9 回は、AQI {aqiLow}〜{aqiHigh}（{low}〜{high}）の範囲に入ります。',
  },
  untrained: { en: 'This is a rough guess from haze physics.', ja: 'かすみの物理による大まかな推定です。' },
  trained: {
    en: 'Learned from {count, number} photos with readings.',
    ja: '測定値付きの写真 {count, number} 枚から学習しました。',
  },
  advice: {
    en: 'Take one by day, out of doors, with sky and something far away in view.',
    ja: '昼間に屋外で、空と遠くのものが入るように撮ってください。',
  },
  none: { en: 'Read the air from a photo', ja: '写真から空気を読む' },
  hazeMap: { en: 'Haze map', ja: 'かすみの地図' },
  veil: { en: 'Light lost to haze', ja: 'かすみで失われた光' },
  sky: { en: 'Sky', ja: '空' },
  sensor: { en: 'Sensor', ja: 'センサー' },
  exif: { en: 'placed by its own position', ja: '写真の位置情報で配置' },
  trace: { en: 'placed by its time on the trace', ja: '撮影時刻と軌跡から配置' },
  byUser: { en: 'placed by you', ja: '手動で配置' },
  noZone: {
    en: 'by the camera’s clock, whose zone is not known until a photo is placed',
    ja: 'カメラの時計の時刻（写真を配置するまでタイムゾーンは不明）',
  },
  takenAt: { en: 'When was it taken?', ja: '撮影日時' },
  noTime: { en: 'no time', ja: '時刻なし' },
  unplaced: { en: 'unplaced', ja: '場所不明' },
  placeIt: { en: 'Tap the map where it was taken.', ja: '撮影した場所を地図でタップしてください。' },
  here: { en: 'I am there now', ja: '現在地を使う' },
  noLocation: {
    en: 'The browser did not give your position.',
    ja: 'ブラウザから現在地を取得できませんでした。',
  },
  tags: { en: 'What was it like?', ja: 'そのときの様子' },
  note: { en: 'Note', ja: 'メモ' },
  reading: { en: 'Sensor’s PM2.5, µg/m³', ja: 'センサーの PM2.5（µg/m³）' },
  notReading: {
    en: 'A reading lies between 0 and {most, number} µg/m³, so this one is not kept.',
    ja: '測定値は 0〜{most, number} µg/m³ の範囲で入力してください。この値は保存されません。',
  },
  givesEstimate: { en: 'It contributes {pm25} µg/m³.', ja: '共有する値は {pm25} µg/m³ です。' },
  givesReading: {
    en: 'It contributes your reading, {pm25} µg/m³.',
    ja: '入力した測定値 {pm25} µg/m³ を共有します。',
  },
  givesHaze: {
    en: 'It contributes {pm25} µg/m³: what the haze says before it is drawn towards usual air, as the figures above are.',
    ja: '共有する値は {pm25} µg/m³ です。上の数字と違い、ふだんの空気に寄せる前の、かすみだけから読んだ値です。',
  },
  noAirMap: {
    en: 'There is no air map yet: that needs PM2.5 from stations or a sensor’s trace.',
    ja: '空気の地図はまだありません。測定局やセンサーの軌跡の PM2.5 が必要です。',
  },
  contribute: { en: 'Use on the air map', ja: '空気の地図に反映する' },
  contributeHint: {
    en: 'It moves the map and the routes near it, by less the less sure it is.',
    ja: '周辺の地図とルートに反映されます。不確かな推定ほど影響は小さくなります。',
  },
  remove: { en: 'Remove this photo', ja: 'この写真を削除' },
  removed: { en: '{name} was removed.', ja: '{name} を削除しました。' },
  today: { en: 'Photos of the day', ja: 'この日の写真' },
  unplacedCount: { en: 'Unplaced ({count, number})', ja: '場所不明（{count, number}）' },
  untimedCount: { en: 'Without a time ({count, number})', ja: '時刻不明（{count, number}）' },
  more: { en: 'Show more', ja: 'さらに表示' },
  gridUnit: { en: 'The figures are AQI.', ja: '数字は AQI です。' },
  legend: {
    en: 'Dots are photos, and rings other people’s.',
    ja: '点は写真、輪はほかの人の共有データです。',
  },
  method: {
    en: 'Haze adds a pale veil that thickens with distance. The estimate reads that veil from the dark channel, from the contrast of the skyline and from the colour of the sky, allows for the sun’s height, and adds your tags and note. Once trained, it also leans on other photos taken nearby within a few hours.',
    ja: 'かすみは、遠くほど濃くなる白っぽい膜として写ります。ダークチャネル、地平線付近のコントラスト、空の色からその膜を読み取り、太陽の高さを考慮したうえで、タグとメモの内容を加えます。学習後は、数時間以内に近くで撮った写真も参考にします。',
  },
  caution: {
    en: 'A photo shows neither distance nor humidity, and a model trained in one place transfers badly to another. An index from one moment is only indicative.',
    ja: '写真からは距離や湿度がわからず、ある場所で学習したモデルは別の場所では精度が落ちます。一時点の値から求めた指数は目安です。',
  },
});

export const learningText = messages('lifelog.learning', {
  title: { en: 'Do photos help?', ja: '写真は役に立つか' },
  working: { en: 'Testing on days left out of training…', ja: '学習に使わない日で検証しています…' },
  tooFew: {
    en: 'To find out, give sensor readings for more than {photos} photos over more than {days} days: type them, add a table with file and pm25, or add the sensor’s trace.',
    ja: '{days} 日を超える期間の、{photos} 枚を超える写真に測定値を付けると検証できます。直接入力するか、file と pm25 の列を持つ表、またはセンサーの軌跡を追加してください。',
  },
  helps: {
    en: 'Photos cut the error of {baseline} by {gain}.',
    ja: '写真を使うと、「{baseline}」より誤差が {gain} 小さくなります。',
  },
  noHelp: {
    en: 'Photos do not clearly improve on {baseline}.',
    ja: '写真を使っても、「{baseline}」よりはっきり良くはなりません。',
  },
  usual: { en: 'guessing the usual value', ja: '常にふだんの値' },
  stations: { en: 'the stations alone', ja: '測定局のみ' },
  tested: {
    en: 'Errors of AQI for {photos, number} photos, each of their {days, number} days left out of training in its turn.',
    ja: '写真 {photos, number} 枚の AQI の誤差です。{days, number} 日それぞれを、学習から除いた状態で検証しています。',
  },
  source: { en: 'Estimate from', ja: '推定のもと' },
  addTable: { en: 'Add readings from a table', ja: '表から測定値を追加' },
  tableRead: {
    en: 'Readings added: {count, number}. Rows that name no photo here: {unknown, number}.{outside, plural, =0 {} other { Left out as outside 0 to {most, number} µg/m³: #.}}',
    ja: '測定値を {count, number} 件追加しました。該当する写真がない行は {unknown, number} 行です。{outside, plural, =0 {} other {0〜{most, number} µg/m³ の範囲外の # 件は除きました。}}',
  },
});

export const sharingText = messages('lifelog.sharing', {
  title: { en: 'Contributions', ja: '共有データ' },
  counts: {
    en: '{own, plural, one {# photo of this study contributes} other {# photos of this study contribute}}, with {merged, number} merged from files.',
    ja: 'このスタディの写真 {own, number} 枚と、ファイルから統合した {merged, number} 件が共有データです。',
  },
  refine: { en: 'They refine the air map.', ja: 'これらは空気の地図に反映されています。' },
  holds: {
    en: 'A file of contributions holds estimates, times, places, tags and notes, and no pictures.',
    ja: '共有ファイルに入るのは推定値・時刻・場所・タグ・メモだけで、画像は入りません。',
  },
  save: { en: 'Contributions (JSON)', ja: '共有データ（JSON）' },
  saveTable: { en: 'Estimates (CSV)', ja: '推定値（CSV）' },
  merge: { en: 'Merge a file', ja: 'ファイルを統合' },
  forget: { en: 'Remove those merged', ja: '統合した共有データを削除' },
  forgotten: { en: 'The merged contributions were removed.', ja: '統合した共有データを削除しました。' },
});
