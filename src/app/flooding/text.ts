import { messages } from '../../core/messages';

export const floodText = messages('flood', {
  simulate: { en: 'Simulate a flood by the Sumida', ja: '隅田川の氾濫をシミュレーションする' },
  simulating: { en: 'Simulating the flood…', ja: '洪水をシミュレーションしています…' },
  segmenting: { en: 'Finding the water…', ja: '水域を検出しています…' },
  ranking: { en: 'Ranking the posts…', ja: '投稿に順位を付けています…' },
  unofficial: {
    en: 'This is not an official warning. Follow the local authorities, and never walk into flood water.',
    ja: 'これは公式の警報ではありません。自治体や気象庁の情報に従い、浸水した場所には入らないでください。',
  },
  closedKey: { en: 'Flooded (closed)', ja: '浸水（通行不可）' },
  suspectedKey: { en: 'Suspected flood', ja: '浸水のおそれ' },
  addFiles: { en: 'Add scenes or posts', ja: '衛星画像や投稿を追加' },
  nothingToAdd: {
    en: 'These files hold no satellite scene and no posts. Masks and photos need the scene or the posts that they belong to.',
    ja: '衛星画像も投稿も含まれていません。マスクや写真は、対応する衛星画像や投稿と一緒に追加してください。',
  },
  tabs: { en: 'What to show', ja: '表示する内容' },
  now: { en: 'Situation', ja: '状況' },
  satellite: { en: 'Satellite', ja: '衛星画像' },
  posts: { en: 'Posts', ja: '投稿' },
  emptyTitle: { en: 'Where is the water, and which way is dry?', ja: 'どこが浸水し、どの道なら通れる？' },
  emptyLede: {
    en: 'Satellite scenes show the water, posts confirm it from the street, and routes go around it.',
    ja: '衛星画像で水域をとらえ、街からの投稿で裏付け、そこを避けるルートを案内します。',
  },
  ownFiles: { en: 'Use your own files', ja: '手元のファイルを使う' },
  sceneFiles: {
    en: 'A GeoTIFF with blue, green, red and near infrared bands. A PNG or GeoTIFF mask of the same name scores and trains it.',
    ja: '青・緑・赤・近赤外のバンドを含む GeoTIFF。同じ名前の PNG または GeoTIFF のマスクがあれば、評価と学習に使えます。',
  },
  postFiles: {
    en: 'Posts as JSON in the DIRSM shape, with photos named after their image_id.',
    ja: 'DIRSM 形式の JSON の投稿と、image_id を名前にした写真。',
  },
  ownStudy: {
    en: 'They stay on this device, in a study of your own.',
    ja: 'ファイルはこの端末の、あなた専用のスタディに保存されます。',
  },
  avoid: { en: 'Routes go around this simulated flood', ja: 'この架空の洪水をルートで避ける' },
  unanswered: {
    en: '{scene} cannot be mapped until you answer a question about it, and routes wait for its water.',
    ja: '{scene} は質問に答えるまで水域を検出できません。ルートの検索もそれまで待機します。',
  },
  answer: { en: 'Answer it', ja: '質問に答える' },
  toDemo: { en: 'See the demo’s flood', ja: 'デモの洪水を見る' },
});
