import { mapValues } from '../../core/records';
import { takeRows } from '../../core/rows';
import type { InputGroup } from '../settings';

/** Always learnt from. Those that are concentrations, but for `general`, are differences from the kriged value. */
const STATION_INPUTS = [
  'general',
  'byDistance',
  'nearMedian',
  'wideMean',
  'nearSpread',
  'hourBefore',
  'hourAfter',
  'withinHour',
] as const;

const INPUTS = {
  time: ['clockSine', 'clockCosine', 'weekend'],
  weather: ['temperature', 'humidity', 'windSpeed', 'windEast', 'windNorth'],
  upwind: ['upwind'],
  pollutants: ['firstOther', 'secondOther'],
  // A place's history is learnt, so it joins the columns later.
  place: [],
  streets: ['roadShare', 'increment', 'roadClass', 'mainRoadCloseness', 'junctionCloseness'],
} as const satisfies Record<InputGroup, readonly string[]>;

export type Input = (typeof STATION_INPUTS)[number] | (typeof INPUTS)[InputGroup][number];

export const inputsOf = (groups: readonly InputGroup[]): Input[] => [
  ...STATION_INPUTS,
  ...groups.flatMap((group) => INPUTS[group]),
];

/** What is known at some times and places, for one pollutant. */
export type InputTable = Record<
  | Input
  | 'x'
  | 'y'
  | 'hour'
  | 'hourShare'
  | 'clock'
  | 'roadKnown'
  | 'gain'
  | 'excess'
  | 'krigingVariance'
  | 'stationMetres'
  | 'gapSpread'
  | 'atStation'
  | 'cautions',
  Float32Array
>;

export function blankColumns<Name extends string>(
  names: readonly Name[],
  rows: number,
): Record<Name, Float32Array> {
  return Object.fromEntries(names.map((name) => [name, new Float32Array(rows)])) as Record<
    Name,
    Float32Array
  >;
}

export function takeTable<Columns extends Record<string, Float32Array>>(
  table: Columns,
  rows: Uint32Array,
): Columns {
  return mapValues(table, (column: Float32Array) => takeRows(column, rows)) as Columns;
}

/** At least one table, end to end. */
export function joinTables<Columns extends Record<string, Float32Array>>(tables: Columns[]): Columns {
  const names = Object.keys(tables[0]);
  const rows = tables.reduce((all, table) => all + table[names[0]].length, 0);
  const joined = blankColumns(names, rows);
  let start = 0;
  for (const table of tables) {
    for (const name of names) joined[name].set(table[name], start);
    start += table[names[0]].length;
  }
  return joined as Columns;
}
