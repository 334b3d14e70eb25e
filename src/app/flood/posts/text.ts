import { messages } from '../../../core/messages';

export const postsText = messages('floodPosts', {
  title: {
    en: '{likely, number} of {count, plural, one {# post} other {# posts}} probably {likely, plural, one {shows} other {show}} a flood',
    ja: '投稿 {count, number} 件のうち {likely, number} 件が洪水を写しているようです',
  },
  partlyJudged: {
    en: '{likely, plural, =0 {} one {# post probably shows a flood, and } other {# posts probably show a flood, and }}{unjudged, number} of {count, number} {unjudged, plural, one {is} other {are}} left for you to judge',
    ja: '投稿 {count, number} 件のうち{likely, plural, =0 {} other { # 件が洪水のようです。ほかに}} {unjudged, number} 件は目で見て判断してください',
  },
  lede: {
    en: 'Mark what is wrong. A mark settles its own post, and points out those like it.',
    ja: '誤りには正誤を付けてください。その投稿の判定が確定し、似た投稿があればお知らせします。',
  },
  unjudged: { en: 'Not judged', ja: '未判定' },
  markedFlood: {
    en: 'Marked as a flood: {count, plural, one {{title}} other {# posts}}',
    ja: '洪水にしました: {count, plural, =1 {{title}} other {# 件}}',
  },
  markedDry: {
    en: 'Marked as no flood: {count, plural, one {{title}} other {# posts}}',
    ja: '洪水以外にしました: {count, plural, =1 {{title}} other {# 件}}',
  },
  unmarked: { en: 'Mark taken off: {title}', ja: '正誤を外しました: {title}' },
  alike: {
    en: '{count, plural, one {# post is} other {# posts are}} worded like it: {titles}',
    ja: '文章の似た投稿が {count, number} 件あります: {titles}',
  },
  markAlike: {
    en: '{count, plural, one {Mark it the same} other {Mark all # the same}}',
    ja: '{count, number} 件も同じにする',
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
    en: 'Photos count once labelled posts have trained a model of their colours, edges and texture. No simple rule tells a flooded road from a dry one.',
    ja: '写真は、ラベル付きの投稿で色・輪郭・質感を学習してから判定に使います。冠水した道路と乾いた道路は、単純な規則では見分けられないためです。',
  },
  markMethod: {
    en: 'A mark never turns another post into a flood or out of one, so a true mark cannot add a mistake to the map.',
    ja: '正誤を付けても、ほかの投稿が洪水かどうかの判定は変わりません。正しい修正で地図の誤りが増えることはありません。',
  },
});
