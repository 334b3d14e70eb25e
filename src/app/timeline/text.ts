import { messages } from '../../core/messages';

export const timelineText = messages('timeline', {
  play: { en: 'Play', ja: '再生' },
  pause: { en: 'Pause', ja: '一時停止' },
  day: { en: 'Day', ja: '日付' },
  dayBefore: { en: 'The day before', ja: '前の日' },
  dayAfter: { en: 'The day after', ja: '次の日' },
});
