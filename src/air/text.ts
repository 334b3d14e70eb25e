import { messages, type Message } from '../core/messages';
import { CAUTIONS, type Caution } from './estimate';
import type { InputGroup, ModelKind } from './settings';

export const MODEL_NAMES = messages<ModelKind>('air.model', {
  nearest: { en: 'Nearest station', ja: '最寄りの測定局' },
  idw: { en: 'Inverse distance', ja: '逆距離加重' },
  ridge: { en: 'Ridge', ja: 'リッジ回帰' },
  kriging: { en: 'Kriging', ja: 'クリギング' },
  trees: { en: 'Boosted trees', ja: '勾配ブースティング' },
  blend: { en: 'Blend', ja: 'ブレンド' },
});

export const INPUT_NAMES = messages<InputGroup>('air.input', {
  time: { en: 'Time of day and week', ja: '時刻と曜日' },
  weather: { en: 'Weather', ja: '気象' },
  upwind: { en: 'Upwind stations', ja: '風上の測定局' },
  pollutants: { en: 'Other pollutants', ja: 'ほかの汚染物質' },
  place: { en: 'Place history', ja: 'その場所の過去の測定' },
  streets: { en: 'Streets', ja: '道路の状況' },
});

const CAUTION_TEXT = messages<Caution>('air.caution', {
  far: {
    en: 'Far from any measurement, so the range is wider.',
    ja: '測定地点から遠いため、推定の幅が広くなります。',
  },
  noReadings: {
    en: 'No station reported in this hour, so the range is wider.',
    ja: 'この時間は測定局のデータがないため、推定の幅が広くなります。',
  },
  unwalkedTime: {
    en: 'Nobody walked at this time of day, so the range is wider.',
    ja: 'この時間帯には歩行測定がないため、推定の幅が広くなります。',
  },
  unwalked: {
    en: 'Nobody walked here, so the estimate rests on other streets.',
    ja: 'この場所には歩行測定がないため、ほかの通りからの推定です。',
  },
  localEvent: {
    en: 'A station nearby reads far from its neighbours, from a local event or a fault, so the range is wider.',
    ja: '近くの測定局の値が周囲と大きく異なります。局地的な現象か故障の可能性があるため、推定の幅が広くなります。',
  },
  longTerm: {
    en: 'A survey gives only the long-term mean, and any one hour may be far from it.',
    ja: '調査から分かるのは長期平均だけです。時間によっては大きく異なります。',
  },
  forecast: {
    en: 'A forecast past the last reading, so the range is wider.',
    ja: '最後の測定より先の予報のため、推定の幅が広くなります。',
  },
});

/** The words for every caution that any of these estimates carries. */
export function cautionNotes(cautions: Iterable<number>): Message[] {
  let raised = 0;
  for (const flags of cautions) raised |= flags;
  return (Object.keys(CAUTIONS) as Caution[])
    .filter((caution) => raised & CAUTIONS[caution])
    .map((caution) => CAUTION_TEXT[caution]);
}

export const DETAIL_TEXT = messages('air.detail', {
  surveys: {
    en: 'Street-level detail is learnt from this study’s surveys of long-term means.',
    ja: '通りごとの違いは、このスタディの長期平均の調査から学習しています。',
  },
  traces: {
    en: 'Street-level detail is learnt from this study’s walks.',
    ja: '通りごとの違いは、このスタディの歩行測定から学習しています。',
  },
  stations: {
    en: 'Street-level detail comes from this study’s roadside and general stations, and from the traffic and buildings that the map shows.',
    ja: '通りごとの違いは、このスタディの自排局と一般局の差と、地図に示された道路と建物から求めています。',
  },
  typical: {
    en: 'This study has no roadside and general stations to compare, so street-level detail assumes that a main road adds its usual share of the level.',
    ja: 'このスタディには比較できる自排局と一般局がないため、通りごとの違いには幹線道路による通常の上乗せの割合を仮定しています。',
  },
});

export const text = messages('air', {
  onSensorsScale: {
    en: 'No station ties these sensors to the air, so the level of {pollutants} is on their own scale.',
    ja: 'センサーと比べられる測定局がないため、{pollutants} の水準はセンサー自身の目盛りによるものです。',
  },
  gain: {
    en: '{sensor} reads {gain, number, ::.00} times what the stations imply for {pollutant}. Only its contrasts between places are used.',
    ja: '{sensor} の {pollutant} は測定局から推定した値の {gain, number, ::.00} 倍です。場所による違いだけを使います。',
  },
  noSensors: {
    en: 'There are no traces of {pollutants} to learn a sensor from, so that is the ambient air.',
    ja: '{pollutants} にはセンサーの特性を学習できる軌跡がないため、大気の推定値を示します。',
  },
  noReadings: {
    en: 'There is nothing to learn from: no PM2.5, NO₂ or O₃ reading has both a time and a position.',
    ja: '学習できるデータがありません。時刻と位置のそろった PM2.5・NO₂・O₃ の測定値が必要です。',
  },
});
