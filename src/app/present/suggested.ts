import { messages } from '../../core/messages';
import type { StoryStep, Study } from '../../core/study';
import { DEMO_STORY, RESULTS_STEP } from '../../demo';

const text = messages('story', {
  day: { en: 'What was measured', ja: '何を測ったか' },
  dayIs: {
    en: 'The readings of one day, over the air that they suggest.',
    ja: 'ある一日の測定値と、そこから推定した空気の分布です。',
  },
  when: { en: 'When the air is worst', ja: '空気が悪いのはいつか' },
  whenIs: {
    en: 'The whole period, day by day and hour by hour.',
    ja: '期間全体を、日ごと・時刻ごとに見てみます。',
  },
  predict: { en: 'How well it can be predicted', ja: 'どこまで予測できるか' },
  predictIs: {
    en: 'Each predictor is scored on readings that it never saw.',
    ja: 'どのモデルも、学習に使っていない測定値で採点しています。',
  },
});

const STARTER: StoryStep[] = [
  { id: 'day', title: text.day, caption: text.dayIs, link: 'view=explore' },
  { id: 'when', title: text.when, caption: text.whenIs, link: 'view=analyse&topic=when' },
  { id: 'predict', title: text.predict, caption: text.predictIs, link: 'view=predict' },
  RESULTS_STEP,
];

/** The story of a study whose user has not written one. */
export const suggestedStory = ({ origin }: Study): StoryStep[] =>
  origin === 'simulated' ? DEMO_STORY : STARTER;
