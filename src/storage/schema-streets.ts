import * as z from 'zod/mini';
import { array, boolean, object, optional } from 'zod/mini';
import { ROAD_CLASSES } from '../core/streets';
import { doubles, index, indices, lonLat, pollutant, position, singles, text, words } from './schema-values';

export const streets = object({
  sketch: boolean(),
  lines: array(
    object({
      points: array(lonLat).check(z.minLength(2)),
      roadClass: z.enum(ROAD_CLASSES),
      name: optional(words),
      foot: boolean(),
      bicycle: boolean(),
      oneWay: optional(boolean()),
      lanes: optional(index),
      structure: optional(z.enum(['bridge', 'tunnel'])),
    }),
  ),
  places: array(
    object({
      ...position,
      name: words,
      kana: optional(text),
      kind: z.enum(['station', 'district', 'park', 'landmark', 'junction', 'street']),
    }),
  ),
});

export const surveyTable = object({
  start: indices,
  lat: doubles.check(z.refine((column) => column.every((lat) => Math.abs(lat) <= 90))),
  lon: doubles.check(z.refine((column) => column.every(Number.isFinite))),
  values: z.partialRecord(pollutant, singles),
}).check(
  z.refine(
    ({ start, lat, lon, values }) =>
      start.every((point, row) => (row ? point > start[row - 1] : point === 0)) &&
      [lat, lon].every(({ length }) => length === start.at(-1)) &&
      Object.values(values).every(({ length }) => length === start.length - 1),
  ),
);
