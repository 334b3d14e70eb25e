import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse, mean, range, type DSVRowArray } from 'd3';
import { seededRandom, type Random } from '../../src/core/random';
import type * as Door from '../../src/lifelog';

/** The lifelog's methods, of this checkout or another. */
export type Product = typeof Door;

export interface Method {
  name: string;
  /** Absent for the plain reference. */
  product?: Product;
}

export interface Sources {
  /** Holds a folder for each task, with a folder for each case in it. */
  data: string;
  /** Where descriptors of photos are kept between runs. */
  cache?: string;
}

/** A method's score under each perturbation. */
export type Task = (method: Method, sources: Sources) => Promise<Record<string, number>>;

export const foldersIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? join(folder, entry.name) : [],
  );

export const foldsOf = (folder: string): string[] =>
  foldersIn(folder).filter((path) => /fold\d+$/.test(path));

export const tableAt = (...path: string[]): DSVRowArray => csvParse(readFileSync(join(...path), 'utf8'));

const DRAWS = 6;

/** The mean over a few fixed draws of chance, the same for every method. */
export const overDraws = (score: (random: Random) => number): number =>
  mean(range(1, DRAWS + 1), (seed) => score(seededRandom(seed)))!;

/** How many of the wanted things can be paired with a found thing of their own. */
export function hits<Wanted, Found>(
  wanted: Wanted[],
  found: Found[],
  fits: (a: Wanted, b: Found) => boolean,
): number {
  const free = new Set(found);
  return wanted.filter((one) => free.delete([...free].find((other) => fits(one, other))!)).length;
}

export async function cached<Value>(
  folder: string | undefined,
  key: string,
  compute: () => Promise<Value>,
): Promise<Value> {
  if (!folder) return compute();
  const path = join(folder, `${key.replaceAll(/\W+/g, '-')}.json`);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, JSON.stringify(await compute()));
  }
  return JSON.parse(readFileSync(path, 'utf8'), (_, value: unknown) => value ?? NaN) as Value;
}
