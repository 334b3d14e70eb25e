import { messages } from '../core/messages';
import type { Protocol } from './protocol';

export const TOO_FEW = messages<Protocol | 'any'>('evaluation.tooFew', {
  days: {
    en: 'Holding out days needs walks with air readings and positions on at least two days.',
    ja: '日ごとに検証するには、位置と測定値のある歩行測定が 2 日分以上必要です。',
  },
  routes: {
    en: 'Holding out routes needs walks with air readings along at least two different routes.',
    ja: 'ルートごとに検証するには、異なる 2 つ以上のルートでの歩行測定が必要です。',
  },
  stretches: {
    en: 'Holding out stretches needs a walk with several air readings and positions.',
    ja: '区間ごとに検証するには、位置と測定値が複数ある歩行測定が必要です。',
  },
  stations: {
    en: 'Holding out stations needs at least two stations with air readings and positions.',
    ja: '測定局ごとに検証するには、位置と測定値のある測定局が 2 局以上必要です。',
  },
  any: {
    en: 'There is nothing to test a prediction on. It needs readings of a pollutant with positions, from a walk or from at least two stations.',
    ja: '予測を検証できるデータがありません。歩行測定、または 2 局以上の測定局について、位置のわかる汚染物質の測定値が必要です。',
  },
});

/** Entries that are not one of the air models. */
export const ENTRY_NAMES = messages('evaluation.entry', {
  gaps: { en: 'Gap filling', ja: '欠測の補完' },
  line: { en: 'Straight line across the gap', ja: '前後を直線でつなぐ' },
  level: { en: 'Level of other readings', ja: 'ほかの測定値の水準' },
  'segment-median': { en: 'Segment’s median', ja: '区間の中央値' },
});

export const text = messages('evaluation', {
  verdict: {
    en: '{simulated, select, true {In this simulation, open} other {Open}} data predicts {place, select, walk {personal {name}} other {{name} between stations}} {grade, select, well {well} roughly {roughly} other {poorly}}: it is off by {error} on average',
    ja: '{simulated, select, true {この模擬データでは、} other {}}公開データで{place, select, walk {携帯センサー} other {測定局のない場所}}の {name} は{grade, select, well {よく予測できます} roughly {おおよそ予測できます} other {あまり予測できません}}。誤差は平均 {error} です',
  },
  verdictAlone: {
    en: 'Without stations, the traces predict their own {name} {grade, select, well {well} roughly {roughly} other {poorly}}: they are off by {error} on average',
    ja: '測定局なしで、軌跡の {name} は{grade, select, well {よく予測できます} roughly {おおよそ予測できます} other {あまり予測できません}}。誤差は平均 {error} です',
  },
  addStations: {
    en: 'Add station readings of the same hours to test open data.',
    ja: '同じ時間帯の測定局のデータを追加すると、公開データによる予測を検証できます。',
  },
  points: { en: '{value} points', ja: '{value} ポイント' },
  unscored: {
    en: 'No held-out reading of {name} could be predicted',
    ja: '{name} には、予測して検証できる測定値がありません',
  },
  explained: {
    en: 'The mean reading is {mean}. The model explains {overall, number, percent} of all the variation, and {within, number, percent} of the ups and downs {place, select, walk {within a trace} other {at one station}}.',
    ja: '測定値の平均は {mean} です。モデルは変動全体の {overall, number, percent}、{place, select, walk {1 本の軌跡の中} other {1 つの測定局}}での上下の {within, number, percent} を説明します。',
  },
  better: {
    en: 'Its RMSE is {gain, number, percent} below that of inverse distance.',
    ja: 'RMSE は逆距離加重より {gain, number, percent} 小さくなります。',
  },
  worse: {
    en: 'Its RMSE is {gain, number, percent} above that of inverse distance.',
    ja: 'RMSE は逆距離加重より {gain, number, percent} 大きくなります。',
  },
  level: {
    en: 'These readings cannot tell it apart from inverse distance.',
    ja: 'このデータでは、逆距離加重との差ははっきりしません。',
  },
  unlearnt: {
    en: 'Kriging the stations, without learning from other traces, is off by {error}.',
    ja: 'ほかの軌跡から学習せず、測定局だけでクリギングした場合の誤差は {error} です。',
  },
  heldOut: {
    en: 'Whole {protocol, select, stretches {stretches of traces} other {{protocol}}} were held out in {folds, plural, one {one fold} other {# folds}}: {count, number} readings in all.',
    ja: '{protocol, select, days {日} routes {ルート} stretches {軌跡の区間} other {測定局}}を丸ごと学習から除く検証を {folds} 回行いました。除いた測定値は合計 {count, number} 件です。',
  },
  sampled: {
    en: 'The study is large, so {share, number, percent} of its readings were held out, not each in turn.',
    ja: 'データが多いため、全件ではなく測定値の {share, number, percent} で検証しました。',
  },
  shortRecord: {
    en: 'Testing the forecast needs at least {days} days of station readings.',
    ja: '予報の検証には、{days} 日分以上の測定局データが必要です。',
  },
  noPredictions: {
    en: '{file} holds no predictions of what was measured. It needs numbers in one of these columns: {columns}.',
    ja: '{file} には、測定された物質の予測値がありません。次のいずれかの列に数値が必要です: {columns}',
  },
  copied: {
    en: 'The {column} values read from {file} are the measurements themselves. Put the predictions in a column named {column}.',
    ja: '{file} から読み取った {column} の値は、測定値そのものです。予測値の列の名前を {column} にしてください。',
  },
  noMatch: {
    en: 'No row of {file} has the time and position of a held-out reading. Check its time zone, or start from the exported predictions.',
    ja: '{file} には、検証用の測定値と時刻・位置が一致する行がありません。タイムゾーンを確認するか、書き出した予測値のファイルをもとにしてください。',
  },
  partlyCovered: {
    en: '{file} predicts {covered, number} of the {count, number} held-out readings of {name}.',
    ja: '{file} には、検証用の {name} の測定値 {count, number} 件のうち {covered, number} 件の予測値があります。',
  },
  shared: {
    en: 'All are compared on the {shared, number} of {count, number} readings of {name} that every entry predicts.',
    ja: '{name} の測定値 {count, number} 件のうち、すべての予測がそろう {shared, number} 件で比べています。',
  },
  support: {
    en: '{support, select, minute {Each minute’s mean is scored.} walk {Each walk’s mean is scored.} other {Each street segment’s mean is scored, with every walk’s own level taken off both sides.}}',
    ja: '{support, select, minute {1 分ごとの平均を採点しています。} walk {歩行ごとの平均を採点しています。} other {歩行ごとの水準を測定値と予測値の両方から除き、道路区間ごとの平均を採点しています。}}',
  },
  onlyWalks: {
    en: 'Stations are scored by their hourly readings. Minutes, walks and segments need held-out walks.',
    ja: '測定局は 1 時間値で採点します。分・歩行・区間ごとの採点には、歩行測定での検証が必要です。',
  },
  gradedAs: {
    en: 'The grade is that of {name}, which mostly sets the index.',
    ja: '評価は、AQI を主に決めている {name} のものです。',
  },
  spareRows: {
    en: '{count, plural, one {One row of {file} repeats another or matches no held-out reading, and was} other {# rows of {file} repeat others or match no held-out reading, and were}} left out.',
    ja: '{file} の {count, number} 行は、重複しているか検証用の測定値と一致しないため、除きました。',
  },
});
