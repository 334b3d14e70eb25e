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
      en: 'A city measures its air at a few fixed stations. Can their open data tell what you breathe on your own way through the streets?',
      ja: '都市の大気は、少数の固定測定局で測られています。その公開データから、街を歩くあなたの吸う空気がわかるでしょうか。',
    },
    link: 'view=analyse&source=stations&measure=no2',
  },
  {
    id: 'routes',
    title: { en: 'Five routes through Tokyo', ja: '東京を歩く5つのルート' },
    caption: {
      en: 'Every weekday morning five people carry a sensor along the marathon course and round the palace. This demo simulates that campaign.',
      ja: '平日の毎朝、5人がセンサーを持ってマラソンコースと皇居の周りを歩きます。このデモはその調査を模擬したものです。',
    },
    link: 'view=explore&measure=no2&walk=5',
  },
  {
    id: 'morning',
    title: { en: 'One morning, played back', ja: 'ある朝の歩行を再生する' },
    caption: {
      en: 'Nitrogen dioxide climbs at busy junctions and falls beside water and parks, within a few hundred steps.',
      ja: '二酸化窒素は、混雑する交差点で上がり、水辺や公園で下がります。わずか数百歩の間の変化です。',
    },
    link: 'view=explore&measure=no2&walk=4&time=2019-04-30T00:02:00Z&play=1',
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
    id: 'predictors',
    title: { en: 'Predicting it from open data', ja: '公開データから予測する' },
    caption: {
      en: 'The predictors train here in the browser, and are scored only on days that they never saw.',
      ja: '予測モデルはこのブラウザの中で学習し、学習に使っていない日だけで採点されます。',
    },
    link: 'view=predict&measure=no2',
  },
  RESULTS_STEP,
];
