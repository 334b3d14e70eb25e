import { pairs } from 'd3';
import { metresBetween } from '../../core/geo';
import { isPollutant } from '../../core/pollutants';
import { mostly, samplesOf, type Table } from '../table/header';
import { readHeading } from '../table/heading';
import type { Layout } from '../table/layout';
import { SHAPE } from './shapes';

/** A logger's next fix is nearer than this, and a station's next hour is at the same place. */
const LOGGED_METRES = 20;

/** Tubes are hung in threes at one site, so fewer rows than this prove no log. */
const FEWEST_LOGGED = 6;

/** A clock, a date, or a count of seconds or milliseconds since 1970. */
const TIME_LIKE = /\d:\d\d|^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b|^1\d{9}(?:\d{3})?(?:\.\d+)?$|\d時/;
const TIME_HEADING = /time|elapsed|^(?:t|secs?|seconds?|minutes?|hour|day|date)$|時刻|時間|経過/i;

/** Whether the rows follow each other in time, although no time could be read. */
function isLog(table: Table, { columns }: Layout): boolean {
  const timed = columns.some(({ label, role }, at) => {
    const cells = samplesOf(table, at);
    if (role === 'lat' || role === 'lon' || role === 'position' || new Set(cells).size < 2) return false;
    return TIME_HEADING.test(label) || mostly(cells, (cell) => TIME_LIKE.test(cell));
  });
  const [lat, lon] = ['lat', 'lon'].map((axis) => {
    const at = columns.findIndex(({ role }) => role === axis);
    return table.samples.map((cells) => Number(cells[at]?.replace(',', '.')));
  });
  const steps = pairs(lat.keys(), (a, b) => metresBetween(lat[a], lon[a], lat[b], lon[b]));
  const near = steps.filter((metres) => metres < LOGGED_METRES).length;
  return timed || (near >= FEWEST_LOGGED && near > 0.75 * steps.length);
}

/** Concentrations at places, and nothing that says when. A list of stations only ticks what each one measures. */
export function isSurvey(table: Table, layout: Layout): boolean {
  const { columns, time } = layout;
  const measures = columns.some(
    ({ role }, at) => isPollutant(role) && samplesOf(table, at).some((cell) => /^(?![01]$).*\d/.test(cell)),
  );
  if (!measures || !columns.some(({ role }) => role === 'lat' || role === 'position')) return false;
  // A line is no place to be at one time, so a date beside it says when it was measured or published.
  return shapeColumn(table, layout) >= 0 || (!time && !isLog(table, layout));
}

/** The column that holds lines or areas as well-known text; -1 where the rows are points. */
export function shapeColumn(table: Table, { columns }: Layout): number {
  return columns.findIndex(
    ({ role }, at) => role === 'position' && samplesOf(table, at).some((cell) => SHAPE.test(cell)),
  );
}

export const namesPollutant = (heading: string): boolean => isPollutant(readHeading(heading).role ?? '');

const HEAD_BYTES = 2 ** 16;

/** Whether GeoJSON gives concentrations. A published street map has road classes too, and is no map to route on. */
export async function isSurveyFile(file: Blob): Promise<boolean> {
  const head = await file.slice(0, HEAD_BYTES).text();
  if (!/^\s*\{/.test(head)) return false;
  const keys = new Set(Array.from(head.matchAll(/"([^"]{1,60})"\s*:\s*"?\d/g), (match) => match[1]));
  // "no" is a number far more often than it is nitric oxide.
  return [...keys].some((key) => !/^no$/i.test(key) && namesPollutant(key));
}
