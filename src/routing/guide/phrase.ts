import { least } from 'd3';
import { metresBetween, type LonLat } from '../../core/geo';
import { note, type Note, type Words } from '../../core/messages';
import { spokenName, type MapPlace } from '../../streets';
import { DIRECTIONS } from './text';

export type Turn = 'start' | 'straight' | 'bearLeft' | 'left' | 'bearRight' | 'right' | 'back';

/** A turn, and the street that follows it. */
export interface Step {
  turn: Turn;
  compass: string;
  /** Its name or, unless `named`, its kind. */
  street: Words;
  named: boolean;
  at: LonLat;
  metres: number;
}

/** How far from a corner each kind of place still marks it. */
function reachOf({ kind, sight }: MapPlace): number {
  if (kind === 'junction') return 80;
  if (kind === 'street' || kind === 'district' || sight === 'hidden') return 0;
  return kind !== 'landmark' || sight === 'plain' ? 50 : 25;
}

/** The place that marks a corner best: a named junction before a bank, and a bank before a small shop. */
function landmarkAt(places: readonly MapPlace[], [lon, lat]: LonLat): MapPlace | undefined {
  const remoteness = (place: MapPlace): number =>
    metresBetween(lat, lon, place.lat, place.lon) / reachOf(place);
  const near = places.filter((place) => remoteness(place) <= 1);
  return least(near, (place) => remoteness(place) - (place.kind === 'junction' ? 1 : 0));
}

const verbatim = (name: Words): Note => ({ code: 'name', ...name });

const placeWords = (place: MapPlace): Note => verbatim(spokenName(place));

/** Most back streets have no name. Such a step names a landmark at its corner, or else what it leads to. */
export function phrase(steps: readonly Step[], places: readonly MapPlace[]): Note[] {
  const marks = steps.map(({ at }) => landmarkAt(places, at));
  return steps.map(({ turn, compass, street, named }, i) => {
    // One place cannot mark two corners in a row.
    const fresh = turn !== 'start' && marks[i] !== marks[i - 1];
    const mark = fresh && (!named || marks[i]?.kind === 'junction') ? marks[i] : undefined;
    const [next, nextMark] = [steps.at(i + 1), marks.at(i + 1)];
    const goal = next?.named
      ? verbatim(next.street)
      : nextMark && nextMark !== marks[i] && placeWords(nextMark);
    return note(DIRECTIONS[turn], {
      street: verbatim(street),
      compass,
      at: mark ? note(DIRECTIONS[turn === 'straight' ? 'past' : 'at'], { place: placeWords(mark) }) : '',
      towards: !named && !mark && goal ? note(DIRECTIONS.towards, { place: goal }) : '',
    });
  });
}
