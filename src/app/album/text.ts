import { messages } from '../../core/messages';

export const addText = messages('lifelog.add', {
  studyName: { en: 'My photos', ja: '自分の写真' },
  reading: { en: 'Reading the photos…', ja: '写真を読み込んでいます…' },
  added: {
    en: '{count, plural, one {# photo was} other {# photos were}} added.',
    ja: '写真を {count, number} 枚追加しました。',
  },
  merged: {
    en: '{count, plural, one {# contribution was} other {# contributions were}} merged.',
    ja: '共有データを {count, number} 件統合しました。',
  },
  skipped: {
    en: '{count, plural, one {# file was} other {# files were}} skipped.',
    ja: '{count, number} 個のファイルをスキップしました。',
  },
  ownStudy: {
    en: 'Real data never mixes with the simulation, so this is a new study of your own.',
    ja: '実データを模擬データと混ぜないよう、新しいスタディを作りました。',
  },
  tooMany: {
    en: 'A study holds up to {limit, number} photos. Start another study for these.',
    ja: '1 つのスタディに入る写真は {limit, number} 枚までです。別のスタディに追加してください。',
  },
});
