import { quantile } from 'd3';
import type { LonLat } from '../core/geo';
import type { SegmentEstimate, SegmentMap } from '../segments';
import type { Format } from './format';
import { airScale, differenceScale, type ColourScale } from './scales';

export type SegmentShade = 'excess' | 'value';

/** The scale reaches at least this share of the usual level, so that a flat map looks flat. */
const LEAST_REACH = 0.05;

/** Fitted to the segments that are well known, since streets differ far less than days do. */
export function segmentScale({ segments, background }: SegmentMap, shade: SegmentShade): ColourScale {
  const known = segments.some(({ thin }) => !thin) ? segments.filter(({ thin }) => !thin) : segments;
  const [low, high] = [0.02, 0.98].map((share) => quantile(known, share, (segment) => segment[shade]) ?? 0);
  const least = LEAST_REACH * Math.abs(background.level) || 1;
  // Where every street is above the background, half of a diverging scale would go unused.
  if (shade === 'excess' && low <= 0) return differenceScale(Math.max(-low, high, least));
  return airScale([low, Math.max(high, low + least)]);
}

const THIN_SIZE = 0.55;

/** A thinly sampled segment is drawn shrunk about its middle: a street becomes dashes, and a square a small one. */
export function drawnLine({ line, thin, lat, lon }: SegmentEstimate): LonLat[] {
  return thin
    ? line.map(([east, north]) => [lon + THIN_SIZE * (east - lon), lat + THIN_SIZE * (north - lat)])
    : line;
}

/** Writes an excess with its sign. All of one map have the same decimals. */
export function signedAmount(format: Format, { segments }: SegmentMap): (excess: number) => string {
  const size = segments.reduce((most, { excess }) => Math.max(most, Math.abs(excess)), 0);
  return (excess) => {
    const written = format.amount(excess, size / 2);
    return excess > 0 && /[1-9]/.test(written) ? `+${written}` : written;
  };
}
