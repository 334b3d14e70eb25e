import { messages } from '../../../core/messages';

export const detailText = messages('route.detail', {
  details: { en: 'About this route', ja: 'このルートについて' },
  air: { en: 'Air', ja: '空気' },
  directions: { en: 'Directions', ja: '道順' },
  when: { en: 'When to leave', ja: '出発時刻' },
  crowd: { en: 'Crowding', ja: '人の分散' },

  tradeOff: { en: '{risk} against time', ja: '所要時間と{risk}' },
  tradeOffUnit: {
    en: 'Change from the fastest, with its 90% interval',
    ja: '最速ルートとの差と、その 90% 区間',
  },
  route: { en: 'Route', ja: 'ルート' },
  minutes: { en: 'minutes', ja: '分' },
  low: { en: 'Low (%)', ja: '下限 (%)' },
  high: { en: 'High (%)', ja: '上限 (%)' },
  profile: { en: '{what} along the way', ja: 'ルートに沿った {what}' },
  predicted: { en: 'Predicted, {unit}', ja: '予測値（{unit}）' },

  arrive: { en: 'Arrive', ja: '到着' },

  comparingHours: { en: 'Comparing the hours…', ja: '時間帯を比べています…' },
  noHours: { en: 'No air data for those hours.', ja: 'その時間帯の大気のデータがありません。' },
  earliest: { en: 'I travel from', ja: '出かける時間帯' },
  latest: { en: 'Until', ja: '終わり' },
  arriveBy: { en: 'Arrive by', ja: '到着の期限' },
  late: { en: 'Even leaving at once, you would be late.', ja: '今すぐ出発しても間に合いません。' },
  wait: {
    en: 'Best at {time}, with {saving, number, percent} less risk than at {usual}.',
    ja: '{time} に出発すると、{usual} 発よりリスクが {saving, number, percent} 下がります。',
  },
  goNow: {
    en: '{time} is as good as any time that suits you.',
    ja: '都合のよい時間帯で、{time} 発より空気がはっきりよくなる時刻はありません。',
  },
  leaveThen: { en: 'Leave at {time}', ja: '{time} 発にする' },
  byHour: { en: 'Risk by time of leaving', ja: '出発時刻ごとのリスク' },
  byHourUnit: { en: 'On this route, in {unit} breathed', ja: 'このルートで吸い込む量（{unit}）' },

  spreadOver: {
    en: '{count, number} simulated travellers spread over {ways} near-equal routes, and each meets {fewer, number, percent} fewer of the others.',
    ja: '模擬の {count, number} 人がほぼ同等の {ways} ルートに分かれ、同じ道を通る人は {fewer, number, percent} 減ります。',
  },
  noEquals: {
    en: 'No other route is nearly as good, so all {count, number} simulated travellers take the same one.',
    ja: 'ほぼ同等のルートがほかにないため、模擬の {count, number} 人は全員同じルートを通ります。',
  },
  notSpread: {
    en: 'Without spreading, all {count, number} simulated travellers take the same route.',
    ja: '分散しない場合、模擬の {count, number} 人は全員同じルートを通ります。',
  },
  measure: { en: 'Crowding', ja: '混み具合' },
  together: { en: 'One route', ja: '分散なし' },
  apart: { en: 'Spread out', ja: '分散あり' },
  ways: { en: 'Routes in use', ja: '使われるルート' },
  company: { en: 'People on your street, mean', ja: '同じ道を通る人数（平均）' },
  shared: { en: 'Street that everyone takes', ja: '全員が通る区間' },
  extra: { en: 'Extra time, at most', ja: '余分にかかる時間（最大）' },
  seconds: { en: '{seconds, number} s', ja: '{seconds, number} 秒' },
  spread: { en: 'Spread people out', ja: '人を分散する' },
  spreadHint: {
    en: 'Each device draws one of the routes within {within, number, percent} of the best in time, risk and fumes. Nothing is sent anywhere.',
    ja: '時間・リスク・排ガスの差が {within, number, percent} 以内のルートから、端末ごとに 1 つを選びます。どこにも送信しません。',
  },
  travellers: { en: 'Travellers', ja: '通る人数' },
  simulated: { en: 'simulated', ja: '模擬' },
});
