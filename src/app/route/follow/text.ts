import { messages } from '../../../core/messages';

export const followText = messages('follow', {
  start: { en: 'Start', ja: '出発' },
  stop: { en: 'End', ja: '終了' },
  you: { en: 'You are here', ja: '現在地' },
  recentre: { en: 'Back to my position', ja: '現在地に戻る' },
  arrive: { en: 'Arrive at your destination', ja: '目的地に到着' },
  after: { en: 'Then: {words}', ja: 'その次: {words}' },
  left: { en: '{duration} · {distance} · arrive {time}', ja: 'あと {duration}・{distance}・{time} 着' },
  replanning: { en: 'Off the route. Finding a new one…', ja: 'ルートを外れました。探し直しています…' },
  offRoute: { en: 'You are away from the route', ja: 'ルートから離れています' },
  waiting: { en: 'Waiting for your position…', ja: '現在地を取得しています…' },
  vague: {
    en: 'Your position is too vague to follow. Waiting for a better one…',
    ja: '現在地の精度が低いため、正確な位置を待っています…',
  },
  maySleep: {
    en: 'This browser will not keep the screen on, and following pauses while it is off.',
    ja: 'このブラウザでは画面をつけたままにできません。画面が消えている間は案内が止まります。',
  },

  arrived: { en: 'You have arrived.', ja: '到着しました。' },
  stopped: { en: 'The walk has ended.', ja: '案内を終了しました。' },
  estimating: { en: 'Estimating what you breathed…', ja: '吸い込んだ量を推定しています…' },
  estimated: {
    en: 'What you breathed in, estimated from the air on these streets. A kept walk stays on this device.',
    ja: '通った道の空気から推定した、吸い込んだ量です。記録はこの端末にだけ保存されます。',
  },
  noDose: {
    en: 'What you breathed cannot be estimated, for want of air data or of positions.',
    ja: '大気のデータか位置の記録が足りないため、吸い込んだ量は推定できません。',
  },
  onlyLive: {
    en: 'Walks are kept, with their dose, only in Live air.',
    ja: '歩いた記録と吸い込んだ量を残せるのは「今の空気」だけです。',
  },
  keep: { en: 'Keep in my lifelog', ja: '記録に残す' },
  discard: { en: 'Do not keep', ja: '残さない' },
  discarded: { en: 'The walk was not kept.', ja: '記録は残しませんでした。' },
  wasKept: { en: 'Kept in your lifelog.', ja: '記録に残しました。' },
  show: { en: 'Show', ja: '表示' },
  kept: { en: '{count, plural, one {# walk} other {# walks}} kept', ja: '歩いた記録 {count, number} 件' },
  remove: { en: 'Remove the walk of {time}', ja: '{time} の記録を削除' },
  removed: { en: 'The walk was removed.', ja: '記録を削除しました。' },
});
