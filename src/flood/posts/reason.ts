import { messages, note, type Note } from '../../core/messages';

const text = messages('floodReason', {
  underWater: { en: 'under water: “{words}”', ja: '冠水を示す言葉「{words}」' },
  flood: { en: 'names a flood: “{words}”', ja: '洪水を表す言葉「{words}」' },
  waterLevel: { en: 'speaks of high water: “{words}”', ja: '増水をうかがわせる言葉「{words}」' },
  dryPlace: {
    en: 'the flood is where water does not belong: “{words}”',
    ja: '水のないはずの場所での洪水「{words}」',
  },
  weather: { en: 'rain or a river: “{words}”', ja: '雨や川の話題「{words}」' },
  aftermath: { en: 'after the water has gone: “{words}”', ja: '水が引いた後の話題「{words}」' },
  indoors: { en: 'people or indoors, not the water: “{words}”', ja: '屋内や人の活動の話題「{words}」' },
  past: { en: 'a flood of the past: “{words}”', ja: '過去の洪水の話題「{words}」' },
  defence: { en: 'flood risk or defences: “{words}”', ja: '治水や警報の話題「{words}」' },
  otherSense: { en: 'another sense of the word: “{words}”', ja: '水害とは別の意味「{words}」' },
  usualWater: { en: 'water that is always there: “{words}”', ja: 'ふだんからある水辺「{words}」' },
  otherSubject: { en: 'another subject: “{words}”', ja: '別の被写体「{words}」' },
  denied: { en: 'says there is no flood: “{words}”', ja: '「{words}」を否定しています' },
  silent: { en: 'no word of a flood', ja: '洪水に関する言葉がありません' },
  floodCompany: {
    en: 'related posts of the same days report a flood',
    ja: '同じ時期の関連投稿も洪水を伝えています',
  },
  dryCompany: {
    en: 'related posts of the same days report none',
    ja: '同じ時期の関連投稿は洪水を伝えていません',
  },
  floodWords: { en: 'worded like known floods: “{words}”', ja: '洪水の投稿に多い言葉「{words}」' },
  dryWords: {
    en: 'worded like posts that are not floods: “{words}”',
    ja: '洪水以外の投稿に多い言葉「{words}」',
  },
  unjudged: {
    en: 'a photo alone is not judged without labelled examples',
    ja: 'ラベル付きの例がないため、写真だけでは判定しません',
  },
  floodLook: { en: 'looks like known flood photos', ja: '洪水の写真と見た目が似ています' },
  dryLook: { en: 'looks like photos that are not floods', ja: '洪水以外の写真と見た目が似ています' },
  noPhoto: { en: 'no photo to judge', ja: '判定できる写真がありません' },
  likeMarkedRight: {
    en: 'worded like a post that you marked as a flood',
    ja: '洪水と確認済みの投稿と文章が似ています',
  },
  likeMarkedWrong: {
    en: 'worded like a post that you marked as no flood',
    ja: '洪水ではないと確認済みの投稿と文章が似ています',
  },
  markedRight: { en: 'you marked it as a flood', ja: '洪水の写真として確認済みです' },
  markedWrong: { en: 'you marked it as no flood', ja: '洪水ではないと確認済みです' },
});

/** One cause of a post's rank. */
export interface RankReason {
  kind: keyof typeof text;
  /** Towards a flood when positive, in log-odds. */
  weight: number;
  words?: string;
}

export const reasonNote = ({ kind, words = '' }: RankReason): Note => note(text[kind], { words });

/** How strongly something points to a flood, and why. */
export interface Verdict {
  logOdds: number;
  reasons: RankReason[];
}

export function verdictOf(prior: number, reasons: RankReason[]): Verdict {
  return { logOdds: reasons.reduce((total, { weight }) => total + weight, prior), reasons };
}
