import { messages } from '../../../core/messages';

export const postsText = messages('floodPosts', {
  title: {
    en: '{likely, number} of {count, plural, one {# post} other {# posts}} probably {likely, plural, one {shows} other {show}} a flood',
    ja: '投稿 {count, number} 件のうち {likely, number} 件が洪水を写しているようです',
  },
  lede: {
    en: 'Mark a result right or wrong, and the others are ranked again.',
    ja: '正誤を付けると、ほかの投稿の順位も付け直します。',
  },
  run: { en: 'Judge by', ja: '判定の材料' },
  fused: { en: 'Both', ja: '両方' },
  metadata: { en: 'Words', ja: '文章' },
  visual: { en: 'Photos', ja: '写真' },
  train: {
    en: 'Train on the {count, plural, one {# labelled post} other {# labelled posts}}',
    ja: 'ラベル付きの投稿 {count, number} 件で学習する',
  },
  trainHint: {
    en: 'Each is ranked by a model that never saw its label',
    ja: '各投稿は、そのラベルを見ていないモデルで判定します',
  },
  precision: { en: 'Mean average precision: {mean}', ja: '平均適合率の平均: {mean}' },
  precisionTable: { en: 'Average precision at each cut-off', ja: '上位件数ごとの平均適合率' },
  at: { en: 'At {cutoff}', ja: '上位 {cutoff}' },
  precisionNote: {
    en: 'Over {count, plural, one {# labelled post} other {# labelled posts}} that you have not marked. 1 means that every flood comes first.',
    ja: '正誤を付けていないラベル付きの投稿 {count, number} 件で計算。洪水の投稿がすべて上位に並ぶと 1 になります。',
  },
  gallery: { en: 'Posts, the likeliest flood first', ja: '投稿（洪水の可能性が高い順）' },
  selected: { en: 'Selected post', ja: '選択中の投稿' },
  untitled: { en: 'Post {id}', ja: '投稿 {id}' },
  right: { en: 'Flood', ja: '洪水' },
  wrong: { en: 'No flood', ja: '違う' },
  isRight: { en: 'Flood: {title}', ja: '洪水: {title}' },
  isWrong: { en: 'No flood: {title}', ja: '違う: {title}' },
  labelledFlood: { en: 'Labelled flood', ja: 'ラベル: 洪水' },
  labelledDry: { en: 'Labelled no flood', ja: 'ラベル: 洪水以外' },
  showMore: { en: 'Show more', ja: 'さらに表示' },
  export: { en: 'Save the ranking as CSV', ja: '順位を CSV で保存' },
  remove: { en: 'Remove all posts', ja: 'すべての投稿を削除' },
  removed: { en: 'The posts were removed.', ja: '投稿を削除しました。' },
  likelyKey: { en: 'Probably a flood', ja: '洪水の可能性が高い投稿' },
  otherKey: { en: 'Other post', ja: 'その他の投稿' },
  wordMethod: {
    en: 'Words are judged by a list of English and Japanese phrases that tells a flood from a lake, a floodlight, a memorial or the clean-up, and by what related posts of the same days say.',
    ja: '文章は、洪水を湖・投光器・記念碑・後片付けなどと見分ける英語と日本語の語句の一覧と、同じ時期の関連投稿の内容から判定します。',
  },
  photoMethod: {
    en: 'Untrained, a photo counts only for smooth, muddy, rippled water low in the frame, which is weak evidence. Labels and marks teach a model of its colours, edges and texture.',
    ja: '学習前の写真の判定は、画面の下側に泥水やさざ波があるかを見るだけの弱い手がかりです。ラベルや正誤があれば、色・輪郭・質感から学習します。',
  },
});
