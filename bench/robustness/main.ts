// Scores stays, events and photo AQI on perturbed copies of labelled data, beside a plain reference each.
//   npx tsx bench/robustness/main.ts DATA [stays] [events] [photos] [--against CHECKOUT] [--cache FOLDER]
// docs/results.md gives the layout of DATA. Empty the cache after changing a descriptor.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { max, mean, min } from 'd3';
import * as product from '../../src/lifelog';
import { events } from './events';
import { photos } from './photos';
import { stays } from './stays';
import type { Method, Product } from './trial';

const TASKS = {
  stays: { task: stays, figure: 'Stays, F1 ↑', worst: min },
  events: { task: events, figure: 'Events, boundary F1 ↑', worst: min },
  photos: { task: photos, figure: 'PM2.5 from a photo, MAE ↓', worst: max },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string' }, cache: { type: 'string' } },
});
const [data, ...chosen] = positionals;
if (!data) throw new Error('Give the folder of the data.');

const other =
  values.against &&
  ((await import(pathToFileURL(resolve(values.against, 'src/lifelog/index.ts')).href)) as Product);
const methods: Method[] = [
  { name: 'Kazemichi', product },
  ...(other ? [{ name: 'Other checkout', product: other }] : []),
  { name: 'Reference' },
];

const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

for (const [name, { task, figure, worst }] of Object.entries(TASKS)) {
  if (chosen.length && !chosen.includes(name)) continue;
  const columns: Record<string, number>[] = [];
  for (const method of methods) {
    const scores = await task(method, { data: resolve(data), cache: values.cache });
    columns.push({ ...scores, Mean: mean(Object.values(scores))!, Worst: worst(Object.values(scores))! });
  }
  printRow([figure, ...methods.map((method) => method.name)]);
  printRow(['---', ...methods.map(() => '--:')]);
  for (const row of Object.keys(columns[0]))
    printRow([row, ...columns.map((scores) => scores[row].toFixed(2))]);
  console.log();
}
