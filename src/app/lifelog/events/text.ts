import { messages } from '../../../core/messages';

export const eventsText = messages('lifelog.events', {
  working: { en: 'Comparing the frames…', ja: 'フレームを比較しています…' },
  found: {
    en: '{events, plural, one {# event} other {# events}} in {frames, plural, one {# photo} other {# photos}}',
    ja: '{frames, number} 枚の写真から {events, number} 件のイベント',
  },
  patterns: {
    en: '{count, plural, =0 {Nothing in them stands out from noise, so only a pause divides them.} one {# pattern stands out from noise. Alike events share a letter.} other {# patterns stand out from noise. Alike events share a letter.}}',
    ja: '{count, plural, =0 {ノイズと区別できるパターンがないため、撮影の中断だけで区切っています。} other {ノイズと区別できるパターンは # 個です。似たイベントには同じ文字が付きます。}}',
  },
  noPhotos: { en: 'There are no photos from this day', ja: 'この日の写真はありません' },
  needPhotos: {
    en: 'The stream of a wearable camera is divided into events, each with a key frame.',
    ja: 'ウェアラブルカメラの連続写真をイベントに分け、それぞれの代表フレームを選びます。',
  },
  which: { en: 'Which photos', ja: '対象の写真' },
  thisDay: { en: 'This day', ja: 'この日' },
  storyboard: { en: 'Storyboard', ja: 'ストーリーボード' },
  event: { en: 'Event {number}', ja: 'イベント {number}' },
  group: { en: 'Group {letter}', ja: 'グループ {letter}' },
  about: {
    en: '{frames, plural, one {# photo} other {# photos}} · importance {importance}',
    ja: '{frames, number} 枚・重要度 {importance}',
  },
  frame: { en: 'Frame', ja: 'フレーム' },
  split: { en: 'Split here', ja: 'ここで分割' },
  mergeBack: { en: 'Merge with the one before', ja: '前のイベントと結合' },
  reset: { en: 'Undo my splits and merges', ja: '分割と結合を元に戻す' },
  save: { en: 'Events (CSV)', ja: 'イベント（CSV）' },
  matrix: { en: 'Spectrum and clusters', ja: '固有値とクラスター' },
  shown: { en: 'What to show', ja: '表示内容' },
  spectrum: { en: 'Eigenvalues against pure noise', ja: '固有値と純粋なノイズの比較' },
  spectrumUnit: {
    en: 'Share of the eigenvalues in each bin. The largest, {largest}, is what all frames share, and was regressed out.',
    ja: '各区間に入る固有値の割合。最大の {largest} は全フレームに共通する成分で、回帰により除いてあります。',
  },
  bulk: { en: 'Within the noise', ja: 'ノイズの範囲内' },
  deviating: { en: 'Deviating', ja: '逸脱' },
  law: { en: 'Marchenko–Pastur', ja: 'マルチェンコ・パスツール分布' },
  eigenvalue: { en: 'eigenvalue', ja: '固有値' },
  clusters: { en: 'Clusters in the deviating eigenvectors', ja: '逸脱した固有ベクトルのクラスター' },
  clustersUnit: {
    en: 'Each mark is a frame, placed by its components. Colour and shape give its cluster.',
    ja: '各点は 1 フレームで、位置は固有ベクトルの成分、色と形はクラスターを表します。',
  },
  vector: { en: 'eigenvector {number}', ja: '第 {number} 固有ベクトル' },
  vectors: { en: 'Eigenvectors', ja: '固有ベクトル' },
  method: {
    en: 'Each frame becomes a series of colours, edges and textures, and the series are correlated. Eigenvalues inside the Marchenko–Pastur bounds are what noise alone would give, and are dropped. Events are the blocks along the diagonal of the matrix that remains.',
    ja: '各フレームを色・輪郭・質感の数列に変え、互いの相関を求めます。マルチェンコ・パスツール分布の範囲内の固有値はノイズだけでも現れるため捨てます。残った行列の対角線に沿ったブロックがイベントです。',
  },
  keyMethod: {
    en: 'The key frame is the one most like the rest of its event. An event is important if it lasts and is unlike the rest of the day.',
    ja: '代表フレームは、イベント内のほかのフレームに最も似ているものです。長く続き、その日のほかの場面と似ていないイベントほど重要度が高くなります。',
  },
});
