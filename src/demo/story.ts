import type { StoryStep } from '../core/study';

export const RESULTS_STEP: StoryStep = {
  id: 'results',
  title: { en: 'Does it work on real data?', ja: '実データでも通用するか' },
  caption: {
    en: 'The same code, scored on public data with known answers. Each result has its limits.',
    ja: '同じプログラムを、正解のわかっている公開データで採点しました。どの結果にも限界があります。',
  },
  link: 'view=present',
};

/** The captions hold no numbers: each step's view computes its own. */
export const DEMO_STORY: StoryStep[] = [
  {
    id: 'question',
    title: { en: 'What air does one person breathe?', ja: 'ひとりの人は、どんな空気を吸っているのか' },
    caption: {
      en: 'A city measures its air at a few fixed stations. Can their open data tell what you breathe in the street?',
      ja: '都市の大気は、少数の固定測定局で測られています。その公開データから、街を歩くあなたの吸う空気がわかるでしょうか。',
    },
    link: 'view=analyse&source=stations&measure=no2',
  },
  {
    id: 'routes',
    title: { en: 'Five routes through Tokyo', ja: '東京を歩く 5 つのルート' },
    caption: {
      en: 'Every weekday morning five people carry a sensor along the marathon course and round the palace. This demo simulates that campaign.',
      ja: '平日の毎朝、5 人がセンサーを持ってマラソンコースと皇居の周りを歩きます。このデモはその調査を模擬したものです。',
    },
    link: 'view=explore&measure=no2&walk=5&street-air=0',
  },
  {
    id: 'morning',
    title: { en: 'One morning, played back', ja: 'ある朝の歩行を再生する' },
    caption: {
      en: 'Nitrogen dioxide climbs at busy junctions and falls beside water and parks, within a few hundred steps.',
      ja: '二酸化窒素は、混雑する交差点で上がり、水辺や公園で下がります。わずか数百歩の間の変化です。',
    },
    link: 'view=explore&measure=no2&walk=4&time=2019-04-30T00:02:00Z&play=1&street-air=0',
  },
  {
    id: 'stations',
    title: { en: 'The nearest station is not your air', ja: '最寄りの測定局は、あなたの空気ではない' },
    caption: {
      en: 'Stations follow the good days and the bad, but they miss what the street itself adds.',
      ja: '測定局は日ごとの良し悪しをよく捉えますが、その通りならではの上乗せ分は見逃します。',
    },
    link: 'view=analyse&measure=no2&topic=versus',
  },
  {
    id: 'calibration',
    title: { en: 'A sensor’s reading is not yet the air', ja: 'センサーの値は、まだ空気の値ではない' },
    caption: {
      en: 'A week beside a reference monitor shows each sensor’s bias, and how damp air fools it.',
      ja: '基準器の隣に 1 週間置くと、センサーごとの偏りと、湿度による誤差がわかります。',
    },
    link: 'view=data&data=sensors&item=S4',
  },
  {
    id: 'streets',
    title: { en: 'Many walks make a street map', ja: '歩くほどに、通りの地図ができる' },
    caption: {
      en: 'With each day’s background taken off, the stretches that are worse day after day stand out from chance.',
      ja: 'その日ごとの背景濃度を差し引くと、偶然ではなく毎日のように高い区間が浮かび上がります。',
    },
    link: 'view=analyse&measure=no2',
  },
  {
    id: 'predictors',
    title: { en: 'Predicting it from open data', ja: '公開データから予測する' },
    caption: {
      en: 'The predictors train here in the browser, and are scored only on days that they never saw.',
      ja: '予測モデルはこのブラウザの中で学習し、学習に使っていない日だけで採点されます。',
    },
    link: 'view=predict&measure=no2',
  },
  {
    id: 'risk',
    title: { en: 'The air of every street', ja: 'すべての通りの空気' },
    caption: {
      en: 'The map and the stations colour the streets that nobody walked. Each says why, and how sure it is.',
      ja: '地図と測定局から、誰も歩いていない通りにも色がつきます。通りを選ぶと、理由と確かさがわかります。',
    },
    link: 'view=explore&measure=no2&stretch=1&read=35.6957,139.7581&map=35.694,139.745,13.6',
  },
  {
    id: 'route',
    title: { en: 'Satoh-san picks a cleaner way', ja: '佐藤さんが、きれいな道を選ぶ' },
    caption: {
      en: 'A side street cuts traffic fumes, but a longer walk means more breaths. The gain is modest, and we report it as it is.',
      ja: '裏通りなら排ガスは減りますが、遠回りすれば吸う量は増えます。効果は控えめで、それをありのまま示します。',
    },
    link: 'view=route&from=35.702,139.7679&to=35.7147,139.7967&spread=0',
  },
  {
    id: 'loop',
    title: { en: 'A clean run before work', ja: '出勤前に、きれいな空気で走る' },
    caption: {
      en: 'From a start and a distance come round trips that keep away from traffic, with few turns and crossings.',
      ja: '出発地と距離を決めるだけで、交通の多い道を避け、曲がり角や横断の少ない周回コースが見つかります。',
    },
    link: 'view=route&mode=run&from=35.6777,139.7525&loop=5000',
  },
  {
    id: 'photo',
    title: { en: 'The air in a photo', ja: '写真から空気を読む' },
    caption: {
      en: 'Haze washes out distant buildings, so a photo gives a rough index. It refines the map nearby, as far as it can be trusted.',
      ja: 'かすみは遠くの建物をぼかすため、写真からおおよその指数がわかります。信頼できる分だけ、周辺の地図に反映します。',
    },
    link: 'view=lifelog&lifelog=photos',
  },
  {
    id: 'day',
    title: { en: 'One day, and what was breathed in it', ja: 'ある一日と、その間に吸った空気' },
    caption: {
      en: 'Stays become activities, a stream of photos becomes events, and each gets its share of the day’s dose.',
      ja: '滞在から行動を、連続写真からイベントを見つけ、一日の吸入量をそれぞれに割り振ります。',
    },
    link: 'view=lifelog',
  },
  {
    id: 'flood',
    title: { en: 'When the river floods', ja: '川があふれたら' },
    caption: {
      en: 'A satellite scene and people’s posts map the water together, and the route goes round it. This is no official warning.',
      ja: '衛星画像と投稿を合わせて浸水域を求め、ルートはそこを避けます。これは公式の警報ではありません。',
    },
    link: 'view=route&flood=1&from=35.6839,139.7848&to=35.6945,139.7874&spread=0',
  },
  RESULTS_STEP,
];
