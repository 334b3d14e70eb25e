// The kinds of value that a study's schema is made of.
import * as z from 'zod/mini';
import { object } from 'zod/mini';
import { POLLUTANTS } from '../core/pollutants';
import { wallClock } from '../core/time';

/** `Date` refuses instants past 8.64e15, and a zone's offset or a window is added to these. */
export const isInstant = (time: number): boolean => Math.abs(time) < 8e15;

function isZone(name: string): boolean {
  try {
    return isInstant(wallClock(name)(0));
  } catch {
    return false;
  }
}

export const text = z.string();
export const finite = z.number();
/** NaN is how the product says that a figure is unknown. */
export const figure = z.custom<number>((value) => typeof value === 'number');
export const index = z.int().check(z.gte(0));
export const instant = finite.check(z.refine(isInstant));
export const zone = text.check(z.refine(isZone));
/** It is looked up in a plain object, where `constructor` is always found. */
export const columnName = text.check(z.refine((name) => !(name in Object.prototype)));
export const words = object({ en: text, ja: text });
export const latitude = finite.check(z.gte(-90), z.lte(90));
export const position = { lat: latitude, lon: finite };
export const lonLat = z.tuple([finite, latitude]);
export const range = z.tuple([figure, figure]);
export const pollutant = z.enum(POLLUTANTS);
export const blob = z.instanceof(Blob);
export const doubles = z.custom<Float64Array>((value) => value instanceof Float64Array);
export const singles = z.custom<Float32Array>((value) => value instanceof Float32Array);
export const indices = z.custom<Uint32Array>((value) => value instanceof Uint32Array);
