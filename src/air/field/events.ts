import { range } from 'd3';
import { memoise } from '../../core/memo';
import { medianOf } from '../../learn/quantile';
import { TIME_BANDS } from './bands';
import { expand, type Field } from './field';
import { stencilReader } from './stencil';

/** Hours in which a station is far from what the field makes of it, by smoothing and winsorising. */
export const [GLITCH_OR_EVENT, LASTING_EVENT] = [1, 2];

/** A departure must pass all three: a factor between the two levels, resolutions, and the network's usual one. */
const [LEAST_RATIO, LEAST_RESOLUTIONS, USUAL_DEPARTURES] = [2, 10, 10];

const MOST_SAMPLED = 40;

/** The field's own estimate at a station, in each hour. */
function fittedAt(field: Field, site: number): Float32Array {
  const { grid, parts } = field;
  const { sites, weights, excessWeights } = stencilReader(field)(grid.x[site], grid.y[site]);
  const own = weights.map((weight, at) => weight + grid.roadside[site] * excessWeights[at]);
  const fitted = new Float32Array(grid.hours.length);
  for (let slot = 0; slot < fitted.length; slot++) {
    let compressed = 0;
    for (let i = 0, at = 0; i < sites.length; i++) {
      const first = (slot * grid.ids.length + sites[i]) * TIME_BANDS;
      for (let band = 0; band < TIME_BANDS; band++) compressed += own[at++] * parts[first + band];
    }
    fitted[slot] = expand(compressed);
  }
  return fitted;
}

/**
 * Gives, for a station, each hour's `GLITCH_OR_EVENT`, `LASTING_EVENT` or 0. A glitch is over in an hour, so a
 * departure that the hour before or after shares has lasted. Stations are worked out as they are asked for.
 */
export const eventReader = memoise((field: Field): ((site: number) => Uint8Array) => {
  const { hours, ids, readings } = field.grid;
  const [fitted, known]: [Float32Array[], Uint8Array[]] = [[], []];
  const departuresOf = (site: number): Float32Array =>
    (fitted[site] ??= fittedAt(field, site)).map((level, slot) => readings[slot * ids.length + site] - level);
  const sampled = range(0, ids.length, Math.ceil(ids.length / MOST_SAMPLED));
  const usual = medianOf(sampled.map((site) => medianOf(departuresOf(site).map(Math.abs)))) || 0;
  const least = Math.max(LEAST_RESOLUTIONS * field.resolution, USUAL_DEPARTURES * usual);
  const eventsOf = (site: number): Uint8Array => {
    const departures = departuresOf(site);
    return new Uint8Array(hours.length).map((_, slot) => {
      const [departure, level] = [departures[slot], fitted[site][slot]];
      const limit = Math.max(least, (LEAST_RATIO - 1) * Math.min(level, level + departure));
      if (!(Math.abs(departure) > limit)) return 0;
      const shares = (step: number): boolean =>
        hours[slot + step] === hours[slot] + step &&
        Math.sign(departure) * departures[slot + step] > limit / 2;
      return shares(-1) || shares(1) ? LASTING_EVENT : GLITCH_OR_EVENT;
    });
  };
  return (site) => (known[site] ??= eventsOf(site));
});
