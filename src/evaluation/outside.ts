import { METRES_PER_DEGREE, RADIANS } from '../core/geo';
import { AIR_LABELS } from '../core/measures';
import { note, type Note } from '../core/messages';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';
import { Problem } from '../core/problem';
import { SECOND } from '../core/time';
import { errorMetrics } from '../learn/metrics';
import { blankPrediction, type Entry } from './entry';
import type { Split } from './split';
import { text } from './text';

type ValueColumn = `${Pollutant}${'' | '_low' | '_high'}`;

/** The columns of somebody else's prediction file, for the table reader. */
export const PREDICTION_COLUMNS = {
  time: 'time',
  lat: 'number',
  lon: 'number',
  ...(Object.fromEntries(
    POLLUTANTS.flatMap((name) => [name, `${name}_low`, `${name}_high`].map((column) => [column, 'number?'])),
  ) as Record<ValueColumn, 'number?'>),
} as const;

type PredictionFile = Record<'time' | 'lat' | 'lon', Float64Array> &
  Record<ValueColumn, Float64Array | undefined>;

/** Enough for coordinates cut to four decimals. */
const REACH_DEGREES = 16 / METRES_PER_DEGREE;

/** No more than rounding leaves. */
const COPY_ERROR = 0.01;

/** For each held-out reading, the file's row at the same second and place, or -1. */
function matchRows(split: Split, { time, lat, lon }: PredictionFile): Int32Array {
  const waiting = new Map<number, number[]>();
  split.time.forEach((instant, row) => {
    const second = Math.round(instant / SECOND);
    if (!waiting.get(second)?.push(row)) waiting.set(second, [row]);
  });
  const matches = new Int32Array(split.time.length).fill(-1);
  time.forEach((instant, line) => {
    const squeeze = Math.cos(lat[line] * RADIANS);
    let [nearest, least] = [-1, REACH_DEGREES ** 2];
    for (const row of waiting.get(Math.round(instant / SECOND)) ?? []) {
      const apart = (split.lat[row] - lat[line]) ** 2 + ((split.lon[row] - lon[line]) * squeeze) ** 2;
      if (apart < least && matches[row] < 0) [nearest, least] = [row, apart];
    }
    if (nearest >= 0) matches[nearest] = line;
  });
  return matches;
}

/** A file's predictions as an entry on the same split, whatever the order of its rows. */
export function outsideEntry(
  split: Split,
  file: string,
  columns: PredictionFile,
): { entry: Entry; notes: Note[] } {
  const pollutants = POLLUTANTS.filter(
    (name) => columns[name]?.some(Number.isFinite) && split.measured[name],
  );
  if (!pollutants.length)
    throw new Problem(text.noPredictions, { file, columns: Object.keys(split.measured).join(', ') });
  const matches = matchRows(split, columns);
  const matched = matches.filter((line) => line >= 0).length;
  if (!matched) throw new Problem(text.noMatch, { file });

  const entry: Entry = { id: `file:${file}`, predicted: {} };
  for (const name of pollutants) {
    const prediction = (entry.predicted[name] = blankPrediction(matches.length));
    for (const [part, suffix] of [
      ['value', ''],
      ['low', '_low'],
      ['high', '_high'],
    ] as const) {
      const column = columns[`${name}${suffix}`];
      if (column) matches.forEach((line, row) => (prediction[part][row] = line < 0 ? NaN : column[line]));
    }
    // The reader takes a heading such as "observed PM2.5" for the pollutant, which would earn a perfect score.
    if (errorMetrics(split.measured[name]!, prediction.value).mae < COPY_ERROR) {
      throw new Problem(text.copied, { file, column: name });
    }
  }
  const spare = columns.time.length - matched;
  const notes = [
    ...pollutants.flatMap((name) => {
      const [measured, { value }] = [split.measured[name]!, entry.predicted[name]!];
      const count = measured.filter(Number.isFinite).length;
      const covered = measured.filter((reading, row) => Number.isFinite(reading + value[row])).length;
      return covered < count
        ? note(text.partlyCovered, { file, covered, count, name: AIR_LABELS[name] })
        : [];
    }),
    ...(spare ? [note(text.spareRows, { file, count: spare })] : []),
  ];
  return { entry, notes };
}
