import { messages } from '../core/messages';

export const segmentsText = messages('segments', {
  streetMap: { en: 'Street map', ja: '道路別マップ' },
  ranking: { en: 'Streets, from the highest', ja: '道路別ランキング' },
  hotSpots: { en: 'Hot spots', ja: 'ホットスポット' },
  highest: { en: 'The highest places', ja: '値の高い場所' },
  highestAre: {
    en: 'Picked from the map without a test, so some may be chance.',
    ja: '検定をせずに地図から選んだため、偶然によるものも含まれます。',
  },
  street: { en: 'Street', ja: '道路' },
  place: { en: 'Place', ja: '場所' },
  excess: { en: 'Excess', ja: '上乗せ' },
  typical: { en: 'Typical', ja: '代表値' },
  above: { en: 'Above', ja: '周辺との差' },
  interval: { en: '90% interval', ja: '90% 区間' },
  passes: { en: 'Passes', ja: '通過回数' },
  length: { en: 'Length', ja: '長さ' },
  higherOn: { en: 'Higher on', ja: '高かった回数' },
  ofOccasions: { en: '{unit, select, day {days} other {laps}}', ja: '{unit, select, day {日} other {周}}' },
  excessOf: { en: '{label} excess', ja: '{label} の上乗せ' },
  backgroundOf: { en: '{label} background', ja: '{label} のバックグラウンド' },
  typicalOf: { en: 'Typical {label}', ja: '{label} の代表値' },
  thin: {
    en: 'Uncertain: under {count} {unit, select, day {days} other {laps}}',
    ja: '{count} {unit, select, day {日} other {周}}未満（不確か）',
  },

  certainty: { en: 'Certainty grows with passes', ja: '通過回数と確かさ' },
  certaintyIs: {
    en: 'Half the width of the 90% interval of {label}, by a place’s number of passes',
    ja: '{label} の 90% 区間の半幅（通過回数別）',
  },
  withNeighbours: { en: 'This map', ja: 'この地図' },
  alone: { en: 'Its own passes alone', ja: 'その場所の測定だけの場合' },
  needed: { en: 'Where to measure next', ja: '次に測るとよい道路' },
  neededAre: {
    en: 'The least certain streets, and the share of their uncertainty that one more pass would remove.',
    ja: '最も不確かな道路と、もう 1 回通ると減る不確かさの割合です。',
  },
  gain: { en: 'Removes', ja: '減少' },

  rankingIs: {
    en: 'The mean along the measured part of each street, with its 90% interval. Where intervals overlap, the order is uncertain.',
    ja: '各道路の測定した部分の平均と、その 90% 区間です。区間が重なる道路どうしの順位は確かではありません。',
  },
  between: { en: '{low} to {high}', ja: '{low}〜{high}' },

  streetNear: { en: '{street} near {near}', ja: '{street}の{near}付近' },
  unnamedNear: { en: 'Unnamed way near {near}', ja: '{near}付近の道' },
  plain: { en: '{words}', ja: '{words}' },

  nothingPlaced: {
    en: 'No reading has a position, apart from each sensor’s first minute, which is left out.',
    ja: '位置のある測定値がありません（センサーの最初の 1 分間は除きます）。',
  },
  extent: {
    en: '{count, number} {cells, select, true {squares of 50 m} other {street segments}}, from {days, plural, one {# day} other {# days}}{unit, select, lap { and {laps, plural, one {# lap} other {# laps}}} other {}}.',
    ja: '{cells, select, true {50 m 四方の区画} other {道路区間}} {count, number} 件、{days, number} 日間{unit, select, lap {・{laps, number} 周} other {}}の測定です。',
  },
  overStations: {
    en: 'Excess is over the nearby stations, which usually read {level}. It includes any bias left in the sensor.',
    ja: '上乗せは、近くの測定局（通常 {level}）との差です。センサーに残る偏りも含みます。',
  },
  overOwn: {
    en: 'Excess is over each trace’s own level in the half hour around it, usually {level}.',
    ja: '上乗せは、各軌跡の前後 15 分間の水準（通常 {level}）との差です。',
  },
  noRepeats: {
    en: 'Too few places were passed twice to tell a place from a moment, so these are single measurements without intervals.',
    ja: '2 回以上通った場所が少なく、場所による差と一時的な変動を区別できません。区間推定のない、測定したままの値です。',
  },
  fewDays: {
    en: 'With so few days, the map speaks only for {days, plural, one {that day} other {those days}}.',
    ja: '日数が少ないため、測定した日についてのみ言える結果です。',
  },

  worstSpot: { en: '{place} reads {excess} above its surroundings', ja: '{place}は周辺より {excess} 高い' },
  highestStreet: {
    en: '{place} reads highest, but is no proven hot spot',
    ja: '最も高いのは {place}（ホットスポットとは断定できません）',
  },
  noneStandsOut: { en: 'No place stands out from chance', ja: '偶然を超えて高い場所はありません' },
  tooEarly: { en: 'Too few passes yet to compare places', ja: '場所を比べるには通過回数がまだ足りません' },

  hotSpotsAre: {
    en: 'Stretches that read above the rest of the trace {unit, select, day {day after day} other {lap after lap}}. At most {rate, number, percent} of those listed are expected to be chance.',
    ja: '{unit, select, day {日を変えても} other {何周しても}}、軌跡のほかの部分より高かった区間です。偶然によるものは、平均して {rate, number, percent} 以下です。',
  },
  noHotSpots: {
    en: 'No stretch read above the rest of the trace both clearly and more often than chance would give.',
    ja: '偶然では説明できないほど繰り返し、はっきりと高かった区間はありません。',
  },
  tooFewForHotSpots: {
    en: 'It takes at least {needed} days or laps over the same ground to tell a hot spot from chance. These readings have {count}.',
    ja: 'ホットスポットを偶然と区別するには、同じ場所を {needed} 日または {needed} 周以上測る必要があります。現在は {count} 回です。',
  },
  heldOut: {
    en: 'Two maps made from alternate {unit, select, day {days} other {laps}} correlate {agreement, number, ::.00} over {count, number} places. Their 90% intervals held the other half’s value {covered, number, percent} of the time, allowing for its own noise.',
    ja: '{unit, select, day {測定日} other {周回}}を交互に分けて作った 2 枚の地図の相関は {agreement, number, ::.00}（{count, number} か所）です。もう一方の値は、その誤差を見込むと {covered, number, percent} が 90% 区間に入りました。',
  },
  method: {
    en: 'Fixes are matched to streets by a hidden Markov model, and pooled in segments of 30 to 50 m, or in 50 m squares where there are no streets. A sensor’s first minute is left out. Each pass counts once, by the mean of the middle half of its readings, and so does each day or lap. Segments borrow strength from their neighbours by kriging. Hot spots come from a permutation test that keeps each day or lap whole.',
    ja: '位置は隠れマルコフモデルで道路に対応づけ、30〜50 m の区間（道路データがなければ 50 m 四方の区画）ごとに集計します。センサーの最初の 1 分間は除きます。1 回の通過は測定値の中央 50% の平均で代表し、1 日（または 1 周）を 1 件と数えます。各区間の値は、クリギングで近くの区間の情報も使って推定します。ホットスポットは、日（または周）を単位とする並べ替え検定で判定します。',
  },
});
