import { messages } from '../../core/messages';

export const mapText = messages('map', {
  map: { en: 'Map', ja: '地図' },
  zoomIn: { en: 'Zoom in', ja: '拡大' },
  zoomOut: { en: 'Zoom out', ja: '縮小' },
  savePicture: { en: 'Save the map as a picture', ja: '地図を画像として保存' },
  north: { en: 'N', ja: '北' },
  tapCorners: { en: 'Tap the corners of the area.', ja: '範囲の角を順にタップしてください。' },
  done: { en: 'Done', ja: '完了' },
  clearArea: { en: 'Clear the area', ja: '範囲を消す' },
  unavailable: {
    en: 'This browser cannot draw the map at the moment. Everything in the panel still works.',
    ja: 'このブラウザでは現在、地図を表示できません。パネルの機能はそのまま使えます。',
  },
});
