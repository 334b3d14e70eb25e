import { messages } from '../../core/messages';

export const basemapText = messages('basemap', {
  sketch: { en: 'Sketch map, not surveyed', ja: '略図（測量に基づきません）' },
  none: { en: 'No offline map of this area', ja: 'この地域のオフライン地図はありません' },
  coast: { en: 'Rough coastline: Natural Earth', ja: 'おおよその海岸線: Natural Earth' },
});
