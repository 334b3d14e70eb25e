import { toRomaji } from 'wanakana';

const KANJI_DIGITS = '〇一二三四五六七八九';

/** Hepburn, Kunrei and what people type, brought to one spelling. */
const SPELLINGS: [RegExp, string][] = [
  [/si/g, 'shi'],
  [/ti/g, 'chi'],
  [/tu/g, 'tsu'],
  [/(?<![sc])hu/g, 'fu'],
  [/[zd]i/g, 'ji'],
  [/sy/g, 'sh'],
  [/ty/g, 'ch'],
  [/[zj]y/g, 'j'],
  [/tch/g, 'cch'],
  [/m(?=[bmp])/g, 'n'],
  [/oh(?![aeiouy])|o[ou]+/g, 'o'],
  [/([aeiun])\1+/g, '$1'],
];

const sounds = new Map<string, string>();

function soundOf(kana: string): string {
  const sound = sounds.get(kana) ?? toRomaji(kana);
  sounds.set(kana, sound);
  return sound;
}

/**
 * A name without what varies in writing it: case, width, accents, long vowels, spaces and hyphens. Kana becomes
 * romaji, so that either finds a place whose map has only the other.
 */
export function fold(name: string): string {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    // 霞ヶ関, 霞が関 and 霞関 are one place, and so are 丸の内 and 丸ノ内.
    .replace(/(?<=\p{sc=Han})[ヶケがガノのツッ](?=\p{sc=Han})/gu, '')
    .replace(/[一二三四五六七八九](?=丁目)/g, (digit) => String(KANJI_DIGITS.indexOf(digit)))
    .replace(/[ぁ-ゖァ-ヺー]+/g, soundOf)
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]|ー/gu, '');
  return SPELLINGS.reduce((folded, [variant, usual]) => folded.replace(variant, usual), plain);
}
