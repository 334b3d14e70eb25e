import { nice, quantile, sort } from 'd3';
import { boundsOf, centreOf, metresBetween, planeAt, toX, toY, type Position } from '../core/geo';
import type { Words } from '../core/messages';
import type { Pairs } from './pairs';
import type { Split } from './split';
import { figuresOf, tallyBy, type Figures } from './tally';

export interface ErrorSpot extends Position, Figures {
  /** The station's id, where the spot is one. */
  station?: string;
  /** The street that it is on or near. */
  street?: Words;
}

const CELLS_ACROSS = 90;
const SMALLEST_CELL_METRES = 40;

/** The errors at each held-out station, or in each small square that was walked. */
export function errorSpots(split: Split, pairs: Pairs): ErrorSpot[] {
  const { lat, lon, group, groups, matching } = split;
  const bounds = boundsOf(lat, lon)!;
  const plane = planeAt(centreOf(bounds));
  const size = Math.max(
    SMALLEST_CELL_METRES,
    metresBetween(bounds[1], bounds[0], bounds[3], bounds[2]) / CELLS_ACROSS,
  );
  const atStations = split.protocol === 'stations';
  const places = new Map<number, Position & { street?: Words }>();
  const tallies = tallyBy(pairs, (row) => {
    const key = atStations
      ? group[row]
      : Math.round(toX(plane, lon[row]) / size) * 4 * CELLS_ACROSS + Math.round(toY(plane, lat[row]) / size);
    const sum = places.get(key) ?? places.set(key, { lat: 0, lon: 0 }).get(key)!;
    sum.lat += lat[row];
    sum.lon += lon[row];
    const segment = matching?.segments[matching.segmentOfRow[split.row[row]]];
    sum.street ??= segment?.name ?? segment?.near;
    return key;
  });
  return [...tallies].map(([key, tally]) => ({
    lat: places.get(key)!.lat / tally.errors.count,
    lon: places.get(key)!.lon / tally.errors.count,
    station: atStations ? groups[key].id : undefined,
    street: places.get(key)!.street,
    ...figuresOf([tally]),
  }));
}

const WORST_LISTED = 5;
const LISTED_APART_METRES = 150;

/** The largest errors, one to a neighbourhood. The quarter of places with the fewest readings would top it by chance. */
export function worstSpots(spots: readonly ErrorSpot[], figure: 'bias' | 'rmse'): ErrorSpot[] {
  const fewest = quantile(spots, 0.25, ({ count }) => count) ?? 0;
  const worst: ErrorSpot[] = [];
  for (const spot of sort(spots, (own) => -Math.abs(own[figure]))) {
    const apart = ({ lat, lon }: Position): boolean =>
      metresBetween(lat, lon, spot.lat, spot.lon) > LISTED_APART_METRES;
    if (worst.length < WORST_LISTED && (spot.station || (spot.count >= fewest && worst.every(apart))))
      worst.push(spot);
  }
  return worst;
}

/** Predicted against measured, as counts in squares whose lower corners are given. */
export interface Scatter {
  domain: [number, number];
  step: number;
  squares: { measured: number; predicted: number; count: number }[];
  /** How many readings lie off the chart. */
  beyond: number;
}

const SQUARES_ACROSS = 50;

export function scatterOf(pairs: Pairs): Scatter {
  const sorted = pairs.measured.filter((value, row) => !Number.isNaN(value + pairs.value[row])).sort();
  const top = sorted[Math.floor(0.998 * sorted.length)];
  const domain = nice(0, top > 0 ? 1.02 * top : 1, 10);
  // Stations report whole numbers, which squares of any other width would show as stripes.
  const exact = domain[1] / SQUARES_ACROSS;
  const step = sorted.every(Number.isInteger) ? Math.max(1, Math.round(exact)) : exact;
  const across = Math.floor(domain[1] / step);
  const squareOf = (value: number): number =>
    value >= 0 && value < across * step ? Math.floor(value / step) : NaN;
  const tallies = tallyBy(
    pairs,
    (row) => squareOf(pairs.measured[row]) * across + squareOf(pairs.value[row]),
  );
  const squares = [...tallies].map(([key, { errors }]) => ({
    measured: Math.floor(key / across) * step,
    predicted: (key % across) * step,
    count: errors.count,
  }));
  return { domain, step, squares, beyond: squares.reduce((left, { count }) => left - count, sorted.length) };
}
