import type { Position } from '../core/geo';
import { note, type Note, type Words } from '../core/messages';
import { FALSE_DISCOVERY_RATE, FEWEST_OCCASIONS } from './hot-spots/clusters';
import type { Segment } from './segment';
import type { SegmentMap } from './segment-map';
import { segmentsText as text } from './text';

/** Writes an amount of what is mapped, with its unit. */
type Amount = (value: number) => string;

const named = (words: Words): Note => ({ code: 'segments.name', ...words });

/** By its street and the next one, or else by its coordinates. */
export function placeName({ name, near, lat, lon }: Position & Pick<Segment, 'name' | 'near'>): Note {
  if (name) return near ? note(text.streetNear, { street: named(name), near: named(near) }) : named(name);
  return near
    ? note(text.unnamedNear, { near: named(near) })
    : note(text.plain, { words: `${lat.toFixed(4)}, ${lon.toFixed(4)}` });
}

/** The map's finding, as a headline. */
export function mapVerdict(
  { hotSpots: [spot], streets: [street], highest, segments, repeats }: SegmentMap,
  amount: Amount,
): Note {
  if (spot) return note(text.worstSpot, { place: placeName(spot), excess: amount(spot.excess) });
  if (street && !street.thin && street.low > 0)
    return note(text.highestStreet, { place: named(street.name) });
  if (highest.length) return note(text.highestStreet, { place: placeName(segments[highest[0]]) });
  return repeats < FEWEST_OCCASIONS ? text.tooEarly : text.noneStandsOut;
}

export function backgroundNote({ background }: Pick<SegmentMap, 'background'>, amount: Amount): Note {
  return note(background.source === 'stations' ? text.overStations : text.overOwn, {
    level: amount(background.level),
  });
}

/** What the map rests on, and what its excess is over. */
export function mapNotes(map: SegmentMap, amount: Amount): Note[] {
  const {
    segments,
    cells,
    days,
    repeats,
    occasions: { unit },
  } = map;
  if (!segments.length) return [text.nothingPlaced];
  const caution = Number.isNaN(segments[0].low)
    ? text.noRepeats
    : unit === 'lap' && note(text.fewDays, { days });
  return [
    note(text.extent, { count: segments.length, cells: String(cells), days, unit, laps: repeats }),
    backgroundNote(map, amount),
    ...(caution ? [caution] : []),
  ];
}

export function hotSpotNote({ hotSpots, repeats: count, occasions: { unit } }: SegmentMap): Note {
  if (hotSpots.length) return note(text.hotSpotsAre, { unit, rate: FALSE_DISCOVERY_RATE });
  return count < FEWEST_OCCASIONS
    ? note(text.tooFewForHotSpots, { needed: FEWEST_OCCASIONS, count })
    : text.noHotSpots;
}

export function checkNote({ check, occasions: { unit } }: SegmentMap): Note | undefined {
  return (
    check &&
    note(text.heldOut, { unit, count: check.segments, agreement: check.agreement, covered: check.covered })
  );
}
