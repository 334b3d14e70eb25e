import { messages } from '../../../core/messages';
import type { SurveyMethod } from '../../../evaluation';

export const METHOD_NAMES = messages<SurveyMethod>('predict.streets.method', {
  'street-model': { en: 'Street model', ja: '街路モデル' },
  'land-use-regression': { en: 'Land-use regression', ja: '土地利用回帰' },
  kriging: { en: 'Kriging', ja: 'クリギング' },
  'road-class': { en: 'Road-class means', ja: '道路種別の平均' },
});

export const streetsText = messages('predict.streets', {
  what: { en: 'What is predicted', ja: '予測の対象' },
  readings: { en: 'Hour by hour', ja: '1 時間ごと' },
  streets: { en: 'Street by street', ja: '通りごと' },
  question: {
    en: 'How well are streets predicted that nobody measured?',
    ja: '測定していない通りをどこまで予測できるか',
  },
  verdict: {
    en: 'Where nobody measured, the street model explains {share} of how {pollutant} differs between places',
    ja: '測定していない場所で、街路モデルは {pollutant} の地点差の {share} を説明します',
  },
  nothing: {
    en: 'Where nobody measured, the street model does no better for {pollutant} than the survey’s mean',
    ja: '測定していない場所では、街路モデルの {pollutant} の予測は調査の平均値と変わりません',
  },
  detail: {
    en: 'It misses a long-term mean by {error} on average. Each of {count, number} values was predicted with its whole square of {metres} m hidden.',
    ja: '長期平均の誤差は平均 {error} です。{count, number} 件の値を、それぞれ {metres} m 四方の区画ごと隠して予測しました。',
  },
  scoring: { en: 'Hiding blocks of streets in turn', ja: '区画を順に隠して評価しています' },
  table: { en: 'Scores on held-out blocks', ja: '隠した区画での成績' },
  save: { en: 'Save the scores as CSV', ja: '成績を CSV で保存' },
  range: { en: '95% range', ja: '95% 範囲' },
  miss: {
    en: 'Measured {measured}, predicted {predicted}',
    ja: '測定値 {measured}、予測値 {predicted}',
  },
  method: {
    en: 'The street model starts from the traffic and buildings that the map shows, and is corrected by regression kriging of the survey. Land-use regression uses the same features of the map without distance, kriging uses distance without the map, and the last takes the mean of each class of road. All see only the surveys, in five folds. R² is the share of the variance explained, and its range comes from resampling whole squares.',
    ja: '街路モデルは、地図の道路と建物から出発し、調査の値の回帰クリギングで補正します。土地利用回帰は同じ地図の特徴量だけを、クリギングは距離だけを使い、最後の手法は道路種別ごとの平均をとります。いずれも調査の値だけを使い、5 分割で評価します。R² は説明できた分散の割合で、その範囲は区画単位の再標本化によるものです。',
  },
});
