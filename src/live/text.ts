import { messages } from '../core/messages';

export const text = messages('live', {
  slow: { en: '{service} did not answer in time.', ja: '{service} から時間内に応答がありませんでした。' },
  down: { en: '{service} could not be reached.', ja: '{service} に接続できませんでした。' },
  busy: {
    en: '{service} is busy and asks for fewer requests.',
    ja: '{service} が混み合っており、アクセスが制限されています。',
  },
  refused: {
    en: '{service} answered with error {status}.',
    ja: '{service} がエラー {status} を返しました。',
  },
  empty: { en: '{service} sent no data.', ja: '{service} からデータが届きませんでした。' },
  webPage: {
    en: '{service} sent a web page in place of data.',
    ja: '{service} から、データではなくウェブページが返されました。',
  },
  unreadable: {
    en: '{service} sent something that could not be read.',
    ja: '{service} から届いたデータを読み取れませんでした。',
  },
  noRelay: {
    en: 'No relay is set, and a browser cannot read AEROS without one.',
    ja: '中継サーバーが設定されていないため、ブラウザから AEROS（そらまめくん）を読み込めません。',
  },
  behind: {
    en: 'The newest AEROS readings of {pollutants} are up to {hours, number} hours old.',
    ja: 'AEROS の {pollutants} の最新の測定値は、最大 {hours, number} 時間前のものです。',
  },
  noStations: { en: 'AEROS has no station near here.', ja: 'この付近には AEROS の測定局がありません。' },
  abroad: { en: 'AEROS measures only in Japan.', ja: 'AEROS の測定局は日本国内にしかありません。' },
  modelPoint: { en: 'Coarse model, point {number}', ja: '粗いモデルの地点 {number}' },
});
