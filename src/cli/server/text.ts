import { messages } from '../../core/messages';

export const text = messages('server', {
  notTiles: {
    en: '--streets takes a tile folder or PMTiles. To use {name}, drop it on the app.',
    ja: '--streets にはタイルのフォルダーか PMTiles を指定します。{name} を使うには、アプリにドロップしてください。',
  },
  notAnAddress: {
    en: '{address} is not an http or https address.',
    ja: '{address} は http または https のアドレスではありません。',
  },
  notBuilt: {
    en: 'The app is not built: {folder} has no index.html. Run npm run build.',
    ja: 'アプリがビルドされていません（{folder} に index.html がありません）。npm run build を実行してください。',
  },
  portTaken: {
    en: 'Port {port} is in use. Choose another with --port.',
    ja: 'ポート {port} は使用中です。--port で別のポートを指定してください。',
  },
});
