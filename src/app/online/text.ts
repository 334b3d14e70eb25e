import { messages } from '../../core/messages';

export const onlineText = messages('online', {
  online: { en: 'Online services', ja: 'オンラインサービス' },
  maps: { en: 'Online maps', ja: 'オンライン地図' },
  live: { en: 'Live data', ja: 'ライブデータ' },
  mapServices: {
    en: 'Streets come from OpenFreeMap, and flood hazard maps from Japan’s Hazard Map Portal (GSI).',
    ja: '道路地図は OpenFreeMap から、洪水ハザードマップはハザードマップポータルサイト（国土地理院）から読み込みます。',
  },
  liveServices: {
    en: 'Today’s air comes from AEROS (Ministry of the Environment) through a relay, or else from Open-Meteo. They learn your area to about 10 km, never your position.',
    ja: '今日の大気データは、中継サーバー経由で AEROS（環境省そらまめくん）から、使えないときは Open-Meteo から読み込みます。伝わるのは約 10 km 四方の地域までで、現在地そのものは送りません。',
  },
  privacy: {
    en: 'They see your IP address and which parts of the map you load, which shows your trips to about 2 km. Your files, saved places, walks and photos stay on this device.',
    ja: '各サービスには、IP アドレスと読み込んだ地図の範囲（約 2 km 単位）が伝わります。ファイル・保存した場所・歩いた記録・写真がこの端末の外に出ることはありません。',
  },
  turnOnMaps: { en: 'Turn on online maps', ja: 'オンライン地図をオンにする' },
  turnOnLive: { en: 'Turn on live data', ja: 'ライブデータをオンにする' },
  turnOnBoth: { en: 'Turn on live data and maps', ja: 'ライブデータと地図をオンにする' },
  relay: { en: 'Address of the AEROS relay', ja: 'AEROS 中継サーバーのアドレス' },
  siteRelay: { en: 'Leave empty to use this site’s', ja: '空欄ならこのサイトの中継を使います' },
  badRelay: {
    en: 'Give an address that starts with https://, or http://localhost.',
    ja: 'https:// または http://localhost で始まるアドレスを入力してください。',
  },
});
