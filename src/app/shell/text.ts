import { messages } from '../../core/messages';

export const shellText = messages('shell', {
  product: { en: 'Kazemichi', ja: '風道' },
  views: { en: 'Views', ja: '画面' },
  more: { en: 'More', ja: 'その他' },
  promise: {
    en: 'The air where you are, and a cleaner way there.',
    ja: '今いる場所の空気と、空気のきれいな道。',
  },
  today: { en: 'Find a clean route today', ja: '今日のきれいな道を探す' },
  todayHint: {
    en: 'Goes online for today’s air and streets, from the services below.',
    ja: '下記のサービスに接続して、今日の大気と道路を読み込みます。',
  },
  demo: { en: 'Look at the demo', ja: 'デモを見る' },
  demoHint: {
    en: 'A simulated survey of Tokyo. Nothing goes online.',
    ja: '東京での調査を模擬したデータです。外部には接続しません。',
  },
  stage: { en: 'Map and timeline', ja: '地図とタイムライン' },
  opening: { en: 'Opening the study…', ja: 'スタディを開いています…' },
  raisePanel: { en: 'Raise the panel', ja: 'パネルを広げる' },
  lowerPanel: { en: 'Lower the panel', ja: 'パネルを縮める' },
  panelFailed: {
    en: 'This part could not be shown. Your data is safe.',
    ja: 'この部分を表示できませんでした。データは失われていません。',
  },
  retry: { en: 'Try again', ja: '再試行' },
  drop: { en: 'Drop files, folders or zips', ja: 'ファイル、フォルダー、zip をドロップ' },
  staysHere: { en: 'They never leave this device.', ja: 'この端末の外には送信されません。' },
  copyLink: { en: 'Copy a link to this view', ja: 'この画面へのリンクをコピー' },
  copyAddress: {
    en: 'Copy the browser’s address: it is the link to this view.',
    ja: 'ブラウザのアドレスをコピーしてください。それがこの画面へのリンクです。',
  },
  linkCopied: { en: 'Link copied.', ja: 'リンクをコピーしました。' },
  linkCopiedWithout: {
    en: 'Link copied, without your saved places. It will not show this route.',
    ja: 'リンクをコピーしました。保存した場所は含まれないため、相手にはこのルートは表示されません。',
  },
  settings: { en: 'Settings', ja: '設定' },
  theme: { en: 'Appearance', ja: '外観' },
  system: { en: 'Automatic', ja: '自動' },
  light: { en: 'Light', ja: 'ライト' },
  dark: { en: 'Dark', ja: 'ダーク' },
  aqiScale: { en: 'Air quality index', ja: '大気質指数（AQI）' },
  us: { en: 'US 2024', ja: '米国 2024' },
  taiwan: { en: 'Taiwan 2020', ja: '台湾 2020' },
});
