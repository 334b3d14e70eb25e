import { messages } from '../../../core/messages';

export const riskText = messages('risk-map', {
  title: { en: 'Air street by street', ja: '通りごとの大気' },
  show: { en: 'Colour the streets', ja: '通りを色分けする' },
  stretch: { en: 'Stretch the colours', ja: '色の幅を広げる' },
  stretchHint: {
    en: 'Shows small differences. Red then means the highest here, not unhealthy.',
    ja: '小さな差が見えるようになります。このとき赤は周囲より高いことを表し、健康への影響の目安にはなりません。',
  },
  stretched: { en: 'stretched', ja: '強調表示' },
  read: { en: 'Read a street’s air', ja: '通りの値を調べる' },
  tapStreet: { en: 'Tap a street to read its air.', ja: '通りをタップすると値を表示します。' },
  noStreet: { en: 'There is no estimate for a street here.', ja: 'この場所の通りには推定値がありません。' },
  unnamed: { en: 'Unnamed street', ja: '名前のない道' },
  interval: {
    en: 'Estimated for {time}; 90% interval {low} to {high}',
    ja: '{time} の推定値（90% 予測区間 {low}〜{high}）',
  },
  estimated: { en: 'Streets: estimated for {time}.', ja: '通りの色は {time} の推定値です。' },
  usual: { en: 'Streets: estimated long-term means.', ja: '通りの色は長期平均の推定値です。' },
  usualInterval: {
    en: 'Long-term mean; 90% interval {low} to {high}',
    ja: '長期平均の推定値（90% 予測区間 {low}〜{high}）',
  },
  zoomIn: { en: 'Smaller ones show from closer.', ja: '細い道は拡大すると表示されます。' },
  working: { en: 'Estimating every street…', ja: '通りごとの値を推定しています…' },
  inSight: { en: 'Named streets in sight, by their worst stretch', ja: '表示範囲の通り（最も高い区間の値）' },
  street: { en: 'Street', ja: '通り' },
  save: { en: 'Save every street as GeoJSON', ja: 'すべての通りを GeoJSON で保存' },
  who: { en: 'WHO', ja: 'WHO' },
  guideline: {
    en: 'WHO’s guideline is for a mean over {hours} hours.',
    ja: 'WHO の指針値は {hours} 時間平均に対するものです。',
  },
  us: { en: 'US 2024 scale', ja: '米国 2024 年基準' },
  taiwan: { en: 'Taiwan 2020 scale', ja: '台湾 2020 年基準' },
});
