import { messages } from '../../../core/messages';

export const linkText = messages('route.link', {
  differs: {
    en: 'The sender’s route could not be reproduced, since the streets or the air data differ here. It is the dashed line on the map.',
    ja: '道路や大気のデータが異なるため、送り主のルートは再現できませんでした。地図の破線が送り主のルートです。',
  },
  useIt: { en: 'Use the sender’s route', ja: '送り主のルートを使う' },
  sent: { en: 'The sender’s route', ja: '送り主のルート' },
  withheld: {
    en: 'This link leaves out the sender’s {parts, select, from {start} to {destination} other {stops}}, to keep a saved place private, so it does not show their route.',
    ja: '保存された場所を守るため、このリンクには送り主の{parts, select, from {出発地} to {目的地} other {立ち寄る場所}}が含まれていません。送り主のルートは表示されません。',
  },
});
