import { messages } from '../core/messages';

export const text = messages('streets', {
  noStreets: {
    en: 'No streets were found there.',
    ja: '道路が見つかりませんでした。',
  },
});
