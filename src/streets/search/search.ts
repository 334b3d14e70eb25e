import { least, rollup, sort, sum } from 'd3';
import { metresApart, type Position } from '../../core/geo';
import { memoise } from '../../core/memo';
import type { Words } from '../../core/messages';
import type { Place } from '../../core/streets';
import { fold } from './fold';
import { spokenName, type MapPlace } from './place';

export interface FoundPlace extends Place {
  /** From where the search was made. */
  metres: number;
  /** The district or station that it is at, which tells the branches of a chain apart. */
  locality?: Words;
}

const MOST_RESULTS = 8;

/**
 * `rank`: lower comes first. `across`: one name this close together is one place, as a station has a point for each
 * of its lines. `draw`: beyond this many metres its distance begins to count.
 */
const KINDS: Record<Place['kind'], Record<'rank' | 'across' | 'draw', number>> = {
  station: { rank: 0, across: 800, draw: 4000 },
  district: { rank: 0.5, across: 800, draw: 4000 },
  park: { rank: 0.7, across: 600, draw: 1000 },
  junction: { rank: 1, across: 200, draw: 1000 },
  landmark: { rank: 1.3, across: 80, draw: 300 },
  street: { rank: 1.5, across: Infinity, draw: 1000 },
};

/** Even a corner shop has its name in this many languages. */
const USUAL_LANGUAGES = 2;
/** A name that more places than this share is a chain's, whose fame says nothing of any one branch. */
const CHAIN = 3;
const LOCALITY_METRES = 1000;
const STARTS_WITH = 1.5;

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
    return spellings.includes(`\n${whole}\n`) ? 0 : spellings.includes(`\n${whole}`) ? STARTS_WITH : 3;
  }
  return words.length > 1 && words.every((word) => spellings.includes(word)) ? 4 : Infinity;
}

interface Match {
  place: MapPlace;
  match: number;
}

/** A well-known place comes earlier and is worth going further for. An ordinary one is wanted near, however it is spelt. */
function rankOf({ place, match }: Match, near: Position, chains: readonly string[]): number {
  const { rank, draw } = KINDS[place.kind];
  const isBranch = place.kind === 'landmark' && chains.some((chain) => place.name.ja.startsWith(chain));
  const languages = isBranch ? 0 : (place.languages ?? 0);
  const fame = Math.log1p(Math.max(0, languages - USUAL_LANGUAGES));
  const remoteness = Math.log1p(metresApart(place, near) / (draw * (1 + 4 * fame)));
  const ordinary = place.kind === 'landmark' && match <= STARTS_WITH;
  return (
    (ordinary ? (2 * STARTS_WITH + match) / 5 : match) +
    rank +
    0.4 * remoteness -
    0.3 * fame +
    place.name.ja.length / 100
  );
}

const samePlace = (a: Place, b: Place): boolean =>
  metresApart(a, b) < (a.kind === b.kind ? KINDS[a.kind].across : KINDS.junction.across) &&
  fold(a.name.ja) === fold(b.name.ja);

/** The part that is nearest to all the others, so that one outlying platform does not stand for a station. */
const medoidOf = (parts: readonly Place[]): Place | undefined =>
  least(parts, (part) => sum(parts, (other) => metresApart(part, other)));

const localitiesOf = memoise((places: readonly Place[]) =>
  places.filter(({ kind }) => kind === 'district' || kind === 'station'),
);

function localityOf(lists: readonly (readonly Place[])[], place: Place): FoundPlace['locality'] {
  const others = lists
    .flatMap(localitiesOf)
    .filter(
      ({ name, kind }) => name.ja !== place.name.ja && (kind === 'district' || place.kind !== 'station'),
    );
  const nearest = least(others, (other) => metresApart(other, place));
  return nearest && metresApart(nearest, place) < LOCALITY_METRES ? spokenName(nearest) : undefined;
}

/** The best matches for a name in kanji, kana or romaji, by how well they match, how important and how near. */
export function searchPlaces(
  lists: readonly (readonly MapPlace[])[],
  query: string,
  near: Position,
): FoundPlace[] {
  const whole = fold(query);
  if (!whole) return [];
  // Japanese has no spaces, and 上野公園 is what people call 上野恩賜公園.
  const words = query
    .trim()
    .split(/\s+|(?<=^\p{sc=Han}{2})(?=\p{sc=Han}{2})/u)
    .map(fold);
  const matches: Match[] = [];
  for (const places of lists) {
    spellingsOf(places).forEach((spellings, i) => {
      const match = matchRank(spellings, whole, words);
      if (match < Infinity) matches.push({ place: places[i], match });
    });
  }
  const namesakes = rollup(
    matches.filter(({ place }) => place.kind === 'landmark'),
    (same) => same.length,
    ({ place }) => place.name.ja,
  );
  const chains = [...namesakes].flatMap(([name, count]) => (count > CHAIN ? name : []));
  const ranked = sort(matches, (own) => rankOf(own, near, chains)).map(({ place }) => place);
  const best: Place[] = [];
  for (const place of ranked) {
    if (!best.some((other) => samePlace(other, place)) && best.push(place) === MOST_RESULTS) break;
  }
  return best.map((place) => {
    const { name, kind } = place;
    const parts =
      kind === 'station' ? ranked.filter((other) => other.kind === kind && samePlace(place, other)) : [];
    const { lat, lon } = medoidOf(parts) ?? place;
    return {
      name,
      kind,
      lat,
      lon,
      metres: metresApart({ lat, lon }, near),
      locality: localityOf(lists, place),
    };
  });
}
