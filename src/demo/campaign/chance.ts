import { deviation, mean } from 'd3';
import type { Random } from '../../core/random';

/** Noise of unit spread that forgets its past over `memory` steps. Each call takes one step. */
export function drift(random: Random, memory: number): () => number {
  const kept = Math.exp(-1 / memory);
  const fresh = Math.sqrt(1 - kept * kept);
  let value = random.normal();
  return () => (value = kept * value + fresh * random.normal());
}

/** A smooth drift whose mean is exactly 0 and spread 1, so that every seed has the same climate. */
export function spells(random: Random, memory: number, length: number): Float64Array {
  const next = drift(random, memory);
  let smooth = next();
  const series = Float64Array.from({ length }, () => (smooth += (next() - smooth) / 3));
  const [centre, spread] = [mean(series) ?? 0, deviation(series) ?? 1];
  return series.map((value) => (value - centre) / spread);
}

/** Tells at each step whether an instrument is out: on average once in `every` steps, for `lasting` steps. */
export function outages(random: Random, every: number, lasting: number): () => boolean {
  const wait = (steps: number): number => Math.ceil(-steps * Math.log(1 - random.uniform()));
  let out = false;
  let left = wait(every);
  return () => {
    if (left-- <= 0) {
      out = !out;
      left = wait(out ? lasting : every) - 1;
    }
    return out;
  };
}

/** As an instrument shows it: never negative, and to one decimal. */
export const displayed = (value: number): number => Math.round(Math.max(0, value) * 10) / 10;
