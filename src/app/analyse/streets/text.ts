import { messages } from '../../../core/messages';

export const streetsText = messages('analyse.streets', {
  matching: { en: 'Mapping the streets', ja: '道路ごとに集計しています' },
  shade: { en: 'Colour by', ja: '色分け' },
  pool: { en: 'Pool by', ja: '集計の単位' },
  byStreet: { en: 'Streets', ja: '道路' },
  byCell: { en: 'Squares', ja: '区画' },
  noStreets: {
    en: 'There are no streets under these traces, so readings are pooled in squares. Drop a street file or turn on online maps to see streets by name.',
    ja: 'この軌跡の範囲には道路データがないため、区画ごとに集計しています。道路のファイルを追加するか、オンライン地図を有効にすると、道路名で表示できます。',
  },
  segments: { en: 'Segments', ja: '区間' },
  saveAs: { en: '{what} as {kind}', ja: '{what}（{kind}）' },
  showAll: { en: 'Show all {count, number}', ja: '{count, number} 件すべて表示' },
  showFewer: { en: 'Show fewer', ja: '表示を減らす' },
  days: { en: 'Days', ja: '日数' },
  sampled: {
    en: '{passes, plural, one {# pass} other {# passes}} on {days, plural, one {# day} other {# days}}',
    ja: '{days, number} 日間に {passes, number} 回通過',
  },
  hotSpot: { en: 'Hot spot', ja: 'ホットスポット' },
  howMade: { en: 'How the map is made', ja: '地図の作り方' },
});
