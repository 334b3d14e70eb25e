import { messages } from '../../core/messages';

export const viewText = messages('view', {
  explore: { en: 'Explore', ja: '見る' },
  predict: { en: 'Predict', ja: '予測' },
  route: { en: 'Route', ja: 'ルート' },
  analyse: { en: 'Analyse', ja: '分析' },
  lifelog: { en: 'Lifelog', ja: '記録' },
  flood: { en: 'Flood', ja: '浸水' },
  data: { en: 'Data', ja: 'データ' },
  present: { en: 'Present', ja: '発表' },
});
