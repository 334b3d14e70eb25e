import { messages } from '../core/messages';

export const reportText = messages('report', {
  kicker: { en: 'Air quality report: {label}', ja: '大気環境測定報告書: {label}' },
  simulated: {
    en: 'Every figure in this report is simulated. It shows what a report holds, and says nothing about real air.',
    ja: 'この報告書の数値はすべて模擬データです。報告書の見本であり、実際の大気の状態を示すものではありません。',
  },
  simulatedMark: { en: 'Simulated data', ja: '模擬データ' },
  nothingSelected: {
    en: 'No reading passes these filters, so there is nothing to report.',
    ja: 'この条件に当てはまる測定値がないため、報告書を作れません。',
  },
  findings: { en: 'Findings', ja: '結果の要点' },
  methods: { en: 'Methods', ja: '方法' },
  figure: { en: 'Figure {number}. {title}', ja: '図 {number}　{title}' },
  mean: { en: 'Mean', ja: '平均' },
  median: { en: 'Median', ja: '中央値' },
  high: { en: '95% below', ja: '95% 値' },
  peak: { en: 'Peak', ja: '最大' },
  days: { en: 'Days', ja: '測定日数' },
  readings: { en: 'Readings', ja: '測定値の数' },
  sentence: { en: '{said}.', ja: '{said}。' },
  firstOf: {
    en: 'These are the first {shown, number} of {count, number}.',
    ja: '全 {count, number} 件のうち、最初の {shown, number} 件です。',
  },
  written: {
    en: 'Made with Kazemichi {version} on {written}. Days and hours are those of {zone}.',
    ja: '{written}に Kazemichi {version} で作成。日付と時刻は {zone} のものです。',
  },
});
