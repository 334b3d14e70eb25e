import { messages } from '../../../core/messages';

export const loopText = messages('route.loops', {
  kind: { en: 'Kind of trip', ja: 'ルートの種類' },
  trip: { en: 'To a place', ja: '目的地へ' },
  loop: { en: 'Round trip', ja: '周回' },
  distance: { en: 'Distance', ja: '距離' },
  open: { en: 'Your own course (GPX)', ja: '自分のコース（GPX）' },
  close: { en: 'Close this course', ja: 'このコースを閉じる' },
  noCourse: {
    en: '{file} has no course in it. A GPX file with a track or a route is needed.',
    ja: '{file} にコースがありません。トラックかルートを含む GPX ファイルが必要です。',
  },
  tooLarge: {
    en: '{file} is too large for a course, which can be up to {kilometres} km and {megabytes} MB. A record of many days belongs in Data.',
    ja: '{file} はコースとしては大きすぎます（{kilometres} km・{megabytes} MB まで）。何日分もの記録は「データ」に追加してください。',
  },
});
