import { messages } from '../../../core/messages';

export const overviewText = messages('floodOverview', {
  weighing: { en: 'Weighing the evidence…', ja: '情報を照合しています…' },
  unfinished: { en: 'The evidence has not all been weighed', ja: '情報の照合が終わっていません' },
  flooded: {
    en: '{count, plural, one {# area is} other {# areas are}} flooded{suspected, plural, =0 {} other {, and # more may be}}',
    ja: '{count} か所が浸水{suspected, plural, =0 {しています} other {、ほかに # か所でおそれがあります}}',
  },
  onlySuspected: {
    en: '{count, plural, one {# place} other {# places}} may be flooded',
    ja: '{count} か所で浸水のおそれがあります',
  },
  quiet: { en: 'No recent evidence of a flood', ja: '最近の洪水の情報はありません' },
  asOf: { en: 'As of {date}, {time}.', ja: '{date} {time} の時点。' },
  quietLede: { en: 'That does not mean the streets are dry.', ja: '道路が冠水していないとは限りません。' },
  toLatest: { en: 'Go to the latest evidence', ja: '最新の情報の時刻へ' },
  undatedScene: {
    en: 'A scene has no date, so its water never ages. Give it one under Satellite.',
    ja: '日時のない衛星画像があり、その水域は時間がたっても残ります。「衛星画像」で日時を設定してください。',
  },
  planRoute: { en: 'Find a way around it', ja: '浸水を避けるルートを探す' },
  places: { en: 'Flooded and suspected places', ja: '浸水した場所とおそれのある場所' },
  place: { en: 'Place and evidence', ja: '場所と根拠' },
  streets: { en: 'Streets', ja: '道路' },
  closed: { en: 'Closed', ja: '通行不可' },
  suspected: { en: 'Suspected', ja: 'おそれ' },
  water: { en: '{area} of water', ja: '{area} の水域' },
  seen: {
    en: '{posts, plural, =0 {Satellite only} one {Satellite and # post} other {Satellite and # posts}}',
    ja: '{posts, plural, =0 {衛星のみ} other {衛星と投稿 # 件}}',
  },
  missed: { en: 'A post; the satellite missed it', ja: '投稿のみ（衛星では未検出）' },
  postOnly: { en: 'A post', ja: '投稿のみ' },
  more: { en: 'And {count, number} smaller or less certain.', ja: 'ほかに {count, number} か所あります。' },
  postKey: { en: 'Post that shows a flood', ja: '洪水を写した投稿' },
  hazardMap: { en: 'Japan’s flood hazard map', ja: '洪水ハザードマップ' },
  hazardHint: {
    en: 'Online. The worst case, not today’s water',
    ja: 'オンライン。想定最大規模で、現在の状況ではありません',
  },
  hazardKey: { en: 'Worst-case depth, m', ja: '想定される最大の浸水深（m）' },
  hazardGaps: { en: 'Blank means unmapped, not safe.', ja: '色のない場所は未調査で、安全とは限りません。' },
  joinMethod: {
    en: 'A post confirms water that the satellite saw within 100 m and 3 days of it. Anywhere else it marks 75 m around it as suspected, or as closed once you have checked it.',
    ja: '衛星がとらえた水域から 100 m・3 日以内の投稿は、その裏付けになります。それ以外の投稿は周囲 75 m を「おそれ」とし、あなたが確認すると「通行不可」にします。',
  },
  ageMethod: {
    en: 'Evidence ages: belief in a scene halves every 2 days, and in a post every 12 hours. Move the timeline to see it fade.',
    ja: '情報は古くなります。確からしさは、衛星画像では 2 日、投稿では 12 時間ごとに半分になります。タイムラインを動かすと確かめられます。',
  },
  limitMethod: {
    en: 'A satellite sees no water under cloud, trees or roofs, and neither source gives its depth.',
    ja: '雲・樹木・屋根の下の水は衛星からは見えません。また、どちらの情報からも水深はわかりません。',
  },
  demoMethod: {
    en: 'The flood, its scenes and its posts are all made up. They show how the view works and nothing about its accuracy.',
    ja: 'この洪水、衛星画像、投稿はすべて架空のものです。動作を示すもので、精度を示すものではありません。',
  },
});
