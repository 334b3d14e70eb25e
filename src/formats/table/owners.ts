// Whose a table's rows are, where one column does not simply say.
import { isPollutant } from '../../core/pollutants';
import type { Columns, WordColumn } from '../../core/readings';
import { mapValues } from '../../core/records';
import { takeRows } from '../../core/rows';
import { ROWS_JUDGED, trackColumn } from './movement';
import { numberSeries, type Placed } from './series';
import { isQuantity } from './vocabulary';

/** A code that is spread over several columns, such as state, county and site. */
export function joinedWords(parts: readonly WordColumn[]): WordColumn {
  const { series, firsts } = numberSeries(parts, parts[0].index.length);
  const words = firsts.map((row) =>
    parts.map(({ words: own, index }) => own[index[row]].replace(/[.,]0$/, '')).join('-'),
  );
  return { words: ['', ...words], index: series.map((number) => number + 1) };
}

const MOST_SENSORS = 1000;

/** Undefined unless the figures are a few whole numbers. */
function asWords(figures: Float32Array): WordColumn | undefined {
  const numbers = new Map([[NaN, 0]]);
  const index = new Uint32Array(figures.length);
  for (let row = 0; row < figures.length; row++) {
    if (!numbers.has(figures[row])) {
      if (!Number.isInteger(figures[row]) || numbers.size > MOST_SENSORS) return undefined;
      numbers.set(figures[row], numbers.size);
    }
    index[row] = numbers.get(figures[row])!;
  }
  return { words: Array.from(numbers.keys(), (figure) => (Number.isNaN(figure) ? '' : `${figure}`)), index };
}

/** The column, of those without a role, that tells several sensors' tracks apart. */
export function sensorColumn(
  { time, lat, lon }: Placed,
  values: Columns,
  tags: Record<string, WordColumn>,
): { name: string; words: WordColumn } | undefined {
  // A phone's fixes from masts and from satellites take turns too, and are one person's.
  const hasAir = Object.keys(values).some(isPollutant);
  const columns = Object.fromEntries(
    [...Object.keys(tags), ...Object.keys(values)].flatMap((name) => {
      const mayName = !isQuantity(name) && (hasAir || /id$|name|serial|imei/i.test(name));
      const words = mayName && (tags[name] ?? asWords(values[name]!));
      return words && words.words.length > 2 ? [[name, words]] : [];
    }),
  );
  if (!Object.keys(columns).length) return undefined;
  const order = Uint32Array.from(time.keys())
    .sort((a, b) => time[a] - time[b] || a - b)
    .subarray(0, ROWS_JUDGED);
  const name = trackColumn(
    mapValues({ time, lat, lon }, (column) => takeRows(column, order)),
    mapValues(columns, ({ words, index }) => ({ words, index: takeRows(index, order) })),
  );
  return name === undefined ? undefined : { name, words: columns[name] };
}
