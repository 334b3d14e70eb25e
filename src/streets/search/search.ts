import { metresApart, type Position } from '../../core/geo';
import { memoise } from '../../core/memo';
import type { Place } from '../../core/streets';
import { fold } from './fold';

const MOST_RESULTS = 8;

/** One name this close together is one place: a station has a point for each of its lines. */
const SAME_PLACE_METRES = 600;

/** Lower comes first. */
const KIND_RANK: Record<Place['kind'], number> = {
  station: 0,
  district: 0.5,
  park: 0.7,
  junction: 1,
  landmark: 1.3,
  street: 1.5,
};

/** Each place's spellings, each with a line break before and after. */
const spellingsOf = memoise((places: readonly Place[]): string[] =>
  places.map(({ name, kana, kind }) => {
    const folded = [...new Set([name.ja, name.en, kana ?? name.ja])].map(fold);
    const suffixes = kind === 'station' ? ['', '駅', 'eki', fold('station')] : [''];
    return `\n${folded.flatMap((spelling) => suffixes.map((suffix) => spelling + suffix)).join('\n')}\n`;
  }),
);

/** The whole name, its start, a part of it, or all the words in any order. */
function matchRank(spellings: string, whole: string, words: string[]): number {
  if (spellings.includes(whole)) {
    return spellings.includes(`\n${whole}\n`) ? 0 : spellings.includes(`\n${whole}`) ? 1.5 : 3;
  }
  return words.length > 1 && words.every((word) => spellings.includes(word)) ? 4 : Infinity;
}

/** The best matches for a name in kanji, kana or romaji. Among equals, the nearer comes first. */
export function searchPlaces(lists: readonly (readonly Place[])[], query: string, near: Position): Place[] {
  const whole = fold(query);
  if (!whole) return [];
  const words = query.trim().split(/\s+/).map(fold);
  const matches: { place: Place; rank: number }[] = [];
  for (const places of lists) {
    spellingsOf(places).forEach((spellings, i) => {
      const rank = matchRank(spellings, whole, words);
      if (rank === Infinity) return;
      const place = places[i];
      const remoteness = 0.3 * Math.log1p(metresApart(place, near) / 2000);
      matches.push({ place, rank: rank + KIND_RANK[place.kind] + remoteness + place.name.ja.length / 50 });
    });
  }
  const best: Place[] = [];
  for (const { place } of matches.sort((a, b) => a.rank - b.rank)) {
    const repeats = (other: Place): boolean =>
      fold(other.name.ja) === fold(place.name.ja) &&
      ((place.kind === 'street' && other.kind === 'street') || metresApart(other, place) < SAME_PLACE_METRES);
    if (!best.some(repeats) && best.push(place) === MOST_RESULTS) break;
  }
  return best;
}
