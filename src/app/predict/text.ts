import type { AqiScale } from '../../core/aqi';
import { messages } from '../../core/messages';
import type { Facet, Knob, Protocol, Support } from '../../evaluation';

export const TAB_NAMES = messages('predict.tab', {
  fit: { en: 'Accuracy', ja: '精度' },
  errors: { en: 'Errors', ja: '誤差の内訳' },
  inputs: { en: 'Inputs', ja: '入力' },
  forecast: { en: 'Forecast', ja: '予報' },
  compare: { en: 'Compare', ja: '比較' },
});

export const PROTOCOL_NAMES = messages<Protocol>('predict.protocol', {
  days: { en: 'Hold out days', ja: '日ごとに検証' },
  routes: { en: 'Hold out routes', ja: 'ルートごとに検証' },
  stretches: { en: 'Hold out stretches', ja: '区間ごとに検証' },
  stations: { en: 'Hold out stations', ja: '測定局ごとに検証' },
});

export const SUPPORT_NAMES = messages<Support>('predict.support', {
  reading: { en: 'By reading', ja: '測定値ごと' },
  minute: { en: 'By minute', ja: '1 分ごと' },
  walk: { en: 'By walk', ja: '歩行ごと' },
  segment: { en: 'By segment', ja: '道路区間ごと' },
});

export const SCALE_NAMES = messages<AqiScale>('predict.scale', {
  us: { en: 'US 2024 scale', ja: '米国 2024 年基準' },
  taiwan: { en: 'Taiwan scale', ja: '台湾 2020 年基準' },
});

export const FACET_NAMES = messages<Facet>('predict.facet', {
  route: { en: 'Error by route', ja: 'ルート別の誤差' },
  hour: { en: 'Error by hour of the day', ja: '時刻別の誤差' },
  level: { en: 'Error by measured level', ja: '測定値の高さ別の誤差' },
  distance: {
    en: 'Error by kilometres to the nearest station',
    ja: '最寄りの測定局までの距離（km）別の誤差',
  },
});

export const KNOB_NAMES = messages<Knob>('predict.knob', {
  distancePower: { en: 'Power of distance', ja: '距離のべき指数' },
  ridgePenalty: { en: 'Ridge penalty', ja: 'リッジの正則化の強さ' },
  treeCount: { en: 'Trees', ja: '木の本数' },
  treeDepth: { en: 'Tree depth', ja: '木の深さ' },
});

export const predictText = messages('predict', {
  question: {
    en: 'How well does open data predict this air?',
    ja: '公開データで、この空気をどこまで予測できるでしょうか',
  },
  waiting: {
    en: 'Some readings are hidden, each model learns from the rest, and its predictions are checked against what was hidden.',
    ja: '測定値の一部を隠し、残りで各モデルを学習させて、隠した値と予測を比べます。',
  },
  training: { en: 'Training and testing the models', ja: 'モデルを学習・検証しています' },
  trainingOthers: { en: 'Training for the other pollutants', ja: 'ほかの汚染物質のモデルを学習しています' },
  trainingOwn: { en: 'Training and testing your runs', ja: '追加したモデルを学習・検証しています' },
  scoring: { en: 'Scoring', ja: '採点しています' },
  holdOut: { en: 'What to hold out', ja: '検証の方法' },
  support: { en: 'What is scored', ja: '採点の単位' },
  scale: { en: 'AQI scale', ja: 'AQI の基準' },
  exportMetrics: { en: 'All metrics (CSV)', ja: 'すべての指標（CSV）' },
  exportPredictions: { en: 'Predictions of {model} (CSV)', ja: '{model}の予測値（CSV）' },
  leaderboard: { en: 'Leaderboard', ja: 'モデルの順位' },
  model: { en: 'Model', ja: 'モデル' },
  inUse: { en: 'In use', ja: '使用中' },
  without: { en: 'no {input}', ja: '{input}なし' },
  gain: { en: 'Gain', ja: '改善率' },
  overBaseline: {
    en: '{baseline, select, idw {on inv. dist.} other {on the level}}',
    ja: '{baseline, select, idw {対 逆距離} other {対 水準}}',
  },
  coverage: { en: 'Coverage', ja: '的中率' },
  ofInterval: { en: '90% interval', ja: '90% 区間' },
  details: { en: 'Details', ja: '詳細' },
  measured: { en: 'Measured', ja: '測定値' },
  predicted: { en: 'Predicted', ja: '予測値' },
  readings: { en: 'Readings', ja: '件数' },
  scatter: { en: 'Predicted against measured', ja: '予測値と測定値' },
  darker: { en: 'Stronger colour, more readings', ja: '色が強いほど件数が多い' },
  perfect: { en: 'A perfect prediction', ja: '予測と測定が一致' },
  beyond: {
    en: '{count, plural, one {One reading lies} other {# readings lie}} off the chart. The figures include every reading.',
    ja: '{count, number} 件はグラフの範囲外です。指標にはすべて含まれます。',
  },
  figures: { en: 'Figures with their intervals', ja: '指標とその信頼区間' },
  value: { en: 'Value', ja: '値' },
  range: { en: '95% interval', ja: '95% 信頼区間' },
  fromTo: { en: '{low} to {high}', ja: '{low}〜{high}' },
  bias: { en: 'Bias', ja: '偏り' },
  gainInFull: { en: 'Gain in RMSE over “{baseline}”', ja: '「{baseline}」からの RMSE の改善率' },
  coverageInFull: { en: 'Readings inside the 90% interval', ja: '90% 区間に入った測定値' },
  width: { en: 'Mean width of that interval', ja: '区間の平均の幅' },
  resampled: {
    en: '{readings, number} {support}s were scored. {count, plural, one {One {place} is too few for intervals.} other {Intervals come from resampling the # {place, select, block {blocks of street} other {{place}s}} whole.}}',
    ja: '{readings, number} 件の{support, select, reading {測定値} other {平均値}}を採点しました。{count, plural, =1 {信頼区間を求めるにはデータが足りません。} other {信頼区間は、{count, number} {place, select, walk {回の歩行} block {か所の街区} other {局}}を丸ごと復元抽出して求めています。}}',
  },
  indicative: {
    en: 'An index of single readings is only indicative.',
    ja: '個々の測定値から求めた AQI は目安です。',
  },
  route: { en: 'Route {id}', ja: 'ルート {id}' },
  byKind: { en: 'Error by kind of station', ja: '測定局の種類別の誤差' },
  kind: {
    en: '{kind, select, roadside {Roadside} other {General}}',
    ja: '{kind, select, roadside {自排局} other {一般局}}',
  },
  rmseOf: { en: '{model}, RMSE', ja: '{model}の RMSE' },
  omitting: { en: 'Training again without each input', ja: '入力を 1 つずつ除いて学習しています' },
  importance: { en: 'Rise in RMSE without each input', ja: '入力を除いたときの RMSE の増加' },
  mattersMost: {
    en: '“{input}” matters most: without it, RMSE is {rise, number, ::percent .0} higher.',
    ja: '最も重要なのは「{input}」で、除くと RMSE が {rise, number, ::percent .0} 増えます。',
  },
  noneMatters: {
    en: 'No single input clearly matters beyond the station readings themselves.',
    ja: '測定局の値そのもののほかに、単独ではっきり効く入力はありません。',
  },
  importanceMethod: {
    en: 'The model is fitted again without one input at a time and scored on the same held-out readings. An input can score low because another stands in for it.',
    ja: '入力を 1 つずつ除いて学習し直し、同じ検証用の測定値で採点しています。ほかの入力で代わりがきくものは、小さい値になります。',
  },
  backtesting: { en: 'Forecasting from past moments', ja: '過去の時点からの予報を検証しています' },
  forecast: { en: 'Forecast', ja: '予報' },
  persistence: { en: 'Persistence: the last reading stays', ja: '持続予報（直前の値が続く）' },
  forecastTitle: { en: 'RMSE of the station forecast', ja: '測定局の予報の RMSE' },
  hoursAhead: { en: 'Hours ahead', ja: '何時間先か' },
  forecastBetter: {
    en: 'Over the next 12 hours, the forecast’s RMSE is {gain, number, percent} below that of assuming that nothing changes.',
    ja: '12 時間先までの予報の RMSE は、値が変わらないとみなす場合より {gain, number, percent} 小さくなります。',
  },
  forecastWorse: {
    en: 'Over the next 12 hours, the forecast’s RMSE is {gain, number, percent} above that of assuming that nothing changes.',
    ja: '12 時間先までの予報の RMSE は、値が変わらないとみなす場合より {gain, number, percent} 大きくなります。',
  },
  forecastLevel: {
    en: 'Over the next 12 hours, these readings cannot tell the forecast apart from assuming that nothing changes.',
    ja: '12 時間先までの予報と、値が変わらないとみなす場合との差は、このデータでははっきりしません。',
  },
  forecastCoverage: {
    en: 'Its 90% interval holds {coverage, number, percent} of the readings.',
    ja: '90% 区間には測定値の {coverage, number, percent} が入りました。',
  },
  forecastMethod: {
    en: 'The model in use learns from the first two thirds of the station record. It then forecasts from {count, plural, one {one later moment} other {# later moments}}, with only the readings known at each.',
    ja: '使用中のモデルを測定局データの最初の 3 分の 2 で学習させ、その後の {count, number} 時点から、その時点でわかっていた値だけで予報しています。',
  },
  noForecast: {
    en: 'The stations have too few readings of this pollutant to test a forecast.',
    ja: 'この物質は測定局のデータが少なく、予報を検証できません。',
  },
  ownRun: { en: 'Try other inputs and settings', ja: '入力や設定を変えて試す' },
  addRun: { en: 'Add to the leaderboard', ja: '順位表に追加' },
  changeSomething: { en: 'Change something first.', ja: '先に設定を変更してください。' },
  tooManyRuns: { en: 'Remove a run to add another.', ja: '追加するには、どれかを削除してください。' },
  tuningFlatters: {
    en: 'The best of many runs on one split looks a little better than it is.',
    ja: '同じ分け方で何度も試して選んだ最良の結果は、実力より少し良く見えます。',
  },
  remove: { en: 'Remove {name}', ja: '{name}を削除' },
  outside: { en: 'Score somebody else’s predictions', ja: 'ほかの予測ファイルを採点する' },
  outsideHow: {
    en: 'Export the predictions to get the held-out readings and their folds. Predict each fold without its own readings, and bring back a table with time, lat, lon and any of the export’s pollutant columns.',
    ja: '予測値を書き出すと、検証用の測定値とその組（fold）がわかります。各組をその組の測定値を使わずに予測し、time・lat・lon と、書き出した表にある汚染物質のいずれかの列を持つ表を選んでください。',
  },
  lostFile: {
    en: 'This link showed {file}, which is not stored, so the blend is shown. Choose the file again under Compare.',
    ja: 'このリンクは {file} を表示していましたが、ファイルは保存されないため、ブレンドを表示しています。「比較」でファイルを選び直してください。',
  },
  chooseFile: { en: 'Choose a prediction file', ja: '予測ファイルを選ぶ' },
  mapShows: { en: 'Error shown on the map', ja: '地図に示す誤差' },
  worst: { en: 'Where {model} errs most', ja: '{model}の誤差が大きい場所' },
  place: { en: 'Place', ja: '場所' },
  signed: { en: 'predicted − measured', ja: '予測値 − 測定値' },
  unused: {
    en: 'Absent from this study, or never used: {inputs}.',
    ja: 'このスタディにない、または使われなかった入力: {inputs}',
  },
  modelled: {
    en: 'There are no measurements to test a prediction on',
    ja: '予測を検証できる測定値がありません',
  },
  modelledWhy: {
    en: 'These values come from a coarse model, not from stations. They agree with one another by construction, so any score would flatter.',
    ja: 'これらの値は測定局ではなく、解像度の粗いモデルによるものです。もともと互いによく一致するため、採点しても実力より良く見えてしまいます。',
  },
  spot: {
    en: 'Bias {bias}, RMSE {rmse}, {count, plural, one {one reading} other {# readings}}',
    ja: '偏り {bias}、RMSE {rmse}、{count, number} 件',
  },
});
