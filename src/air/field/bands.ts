import type { StationGrid } from './grid';

/** Hours over which each band but the fastest is smoothed. Slow patterns reach further than fast ones. */
export const BAND_HOURS = [17, 3, 0.7];
export const TIME_BANDS = BAND_HOURS.length + 1;

/** Sums each column over time, with weights that fall away exponentially in both directions. */
export function decayedSums(values: Float32Array, hours: Int32Array, decayHours: number): Float32Array {
  const columns = values.length / hours.length;
  const sums = values.slice();
  for (const step of [1, -1]) {
    const carried = new Float64Array(columns);
    for (let slot = step > 0 ? 1 : hours.length - 2; slot >= 0 && slot < hours.length; slot += step) {
      const decay = Math.exp(-Math.abs(hours[slot] - hours[slot - step]) / decayHours);
      const from = (slot - step) * columns;
      const to = slot * columns;
      for (let column = 0; column < columns; column++) {
        sums[to + column] += carried[column] = decay * (carried[column] + values[from + column]);
      }
    }
  }
  return sums;
}

/** Each hour's network mean, unmoved by which stations happen to report. */
function levelsOf(values: Float32Array, sites: number): Float64Array {
  const levels = new Float64Array(values.length / sites);
  const offsets = new Float64Array(sites);
  for (let round = 0; round < 3; round++) {
    const [sums, counts] = [new Float64Array(sites), new Float64Array(sites)];
    for (let slot = 0; slot < levels.length; slot++) {
      let sum = 0;
      let count = 0;
      for (let site = 0; site < sites; site++) {
        const value = values[slot * sites + site];
        if (Number.isNaN(value)) continue;
        sum += value - offsets[site];
        count++;
      }
      levels[slot] = sum / count;
      for (let site = 0; site < sites; site++) {
        const value = values[slot * sites + site];
        if (Number.isNaN(value)) continue;
        sums[site] += value - levels[slot];
        counts[site]++;
      }
    }
    for (let site = 0; site < sites; site++) offsets[site] = sums[site] / (counts[site] + 1);
  }
  return levels;
}

export interface Band {
  values: Float32Array;
  /** 1 where the station reported, falling to 0 as its nearest readings get too old to say anything. */
  support: Float32Array;
}

export interface Bands {
  levels: Float64Array;
  bands: Band[];
}

function departuresFrom(levels: Float64Array, values: Float32Array): Band {
  const sites = values.length / levels.length;
  const departures = { values: new Float32Array(values.length), support: new Float32Array(values.length) };
  for (let slot = 0, cell = 0; slot < levels.length; slot++) {
    for (let site = 0; site < sites; site++, cell++) {
      if (Number.isNaN(values[cell])) continue;
      departures.support[cell] = 1;
      departures.values[cell] = values[cell] - levels[slot];
    }
  }
  return departures;
}

/** Takes what is slower than `decayHours` out of `rest`. */
function takeBand({ values: rest, support: present }: Band, hours: Int32Array, decayHours: number): Band {
  const smooth = decayedSums(rest, hours, decayHours);
  const support = decayedSums(present, hours, decayHours);
  const band = { values: smooth, support };
  for (let cell = 0; cell < rest.length; cell++) {
    smooth[cell] /= support[cell] + 1e-6;
    rest[cell] -= present[cell] * smooth[cell];
    support[cell] = present[cell] || support[cell] / (support[cell] + 0.5);
  }
  return band;
}

/** Splits each station's departure from the network into bands that add up to it, slowest first. */
export function splitBands({ hours, ids }: StationGrid, values: Float32Array): Bands {
  const levels = levelsOf(values, ids.length);
  const rest = departuresFrom(levels, values);
  return { levels, bands: [...BAND_HOURS.map((decayHours) => takeBand(rest, hours, decayHours)), rest] };
}
