import { messages } from '../../core/messages';

export const uiText = messages('ui', {
  cancel: { en: 'Cancel', ja: 'キャンセル' },
  cancelled: { en: 'Cancelled.', ja: 'キャンセルしました。' },
  restart: { en: 'Run again', ja: 'もう一度実行' },
  close: { en: 'Close', ja: '閉じる' },
  undo: { en: 'Undo', ja: '元に戻す' },
  export: { en: 'Export', ja: '書き出す' },
  method: { en: 'How this works', ja: 'しくみ' },
  simulated: { en: 'Simulated', ja: '模擬データ' },
  measure: { en: 'Pollutant', ja: '汚染物質' },
  now: { en: 'Now', ja: '現在' },
  time: { en: 'Time', ja: '時刻' },
});
