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

/** Blanks these columns together, on average once in `every` rows and for `lasting` rows. */
export function dropOut(
  columns: (Float32Array | Float64Array)[],
  random: Random,
  { every, lasting }: { every: number; lasting: number },
): void {
  const wait = (rows: number): number => Math.ceil(-rows * Math.log(1 - random.uniform()));
  for (let start = wait(every); start < columns[0].length; start += wait(every)) {
    const end = start + wait(lasting);
    for (const column of columns) column.fill(NaN, start, end);
    start = end;
  }
}

const TAPE_LENGTH = 2 ** 14;

/**
 * Records noise once and hands out stretches of it from random places, because drawing a million fresh
 * numbers would take longer than all the rest of the simulation.
 */
export function tape(random: Random, next: () => number): (length: number) => Float32Array {
  const recorded = new Float32Array(TAPE_LENGTH).map(next);
  return (length) => recorded.subarray(Math.floor(random.uniform() * (TAPE_LENGTH - length)));
}

/** As an instrument shows it: never negative, and to one decimal. */
export const displayed = (value: number): number => Math.round(Math.max(0, value) * 10) / 10;
