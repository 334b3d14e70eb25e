import { messages } from '../../core/messages';

export const chartText = messages('chart', {
  menu: { en: 'Table and export: {title}', ja: '表と書き出し: {title}' },
  showTable: { en: 'Show as a table', ja: '表で見る' },
  showChart: { en: 'Show as a chart', ja: 'グラフで見る' },
  saveAs: { en: 'Save as {kind}', ja: '{kind} で保存' },
  moreRows: {
    en: 'The first {shown, number} of {count, number} rows. The CSV has them all.',
    ja: '{count, number} 行のうち最初の {shown, number} 行です。CSV にはすべて含まれます。',
  },
});
