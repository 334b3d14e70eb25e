import { messages } from '../../core/messages';

export const surveyScoreText = messages('evaluation.surveys', {
  tooFew: {
    en: 'Scoring needs a survey with values in at least five squares of {metres} m.',
    ja: '評価するには、{metres} m 四方の区画 5 つ以上に値のある調査が必要です。',
  },
  noStreets: {
    en: 'No streets are known under the survey, so only distance is used. With a street map the model can tell a main road from a side street.',
    ja: '調査地点の道路情報がないため、距離だけを使っています。道路地図があれば、幹線道路と裏通りを区別できます。',
  },
});
