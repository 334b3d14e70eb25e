import { messages } from '../../../core/messages';

export const readingMapText = messages('reading-map', {
  look: { en: 'Readings on the map', ja: '地図での表示' },
  dots: { en: 'Auto', ja: '自動' },
  every: { en: 'All', ja: '全点' },
  walls: { en: 'Walls', ja: '立体' },
  cellSize: {
    en: 'Means over cells {metres, number} m across.',
    ja: '幅 {metres, number} m の区画ごとの平均です。',
  },
  everyReading: {
    en: 'A dot for each of {count, plural, one {# reading} other {# readings}}.',
    ja: '{count, number} 件の測定値を 1 点ずつ表示しています。',
  },
  wallHeights: {
    en: 'A wall for each walk. Height and colour show the mean over {metres, number} m or more; heights stop at {most}.',
    ja: '軌跡ごとの壁です。高さと色は {metres, number} m 以上の区間の平均で、高さの上限は {most} です。',
  },
  turning: {
    en: 'Drag with the right button, or Shift and the arrows, to turn.',
    ja: '右ドラッグか Shift + 矢印キーで回転します。',
  },
  meanOfReadings: {
    en: 'The mean of {count, plural, one {# reading} other {# readings}}',
    ja: '{count, number} 件の平均',
  },
});
