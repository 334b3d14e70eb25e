// openair's four charts on its own `mydata`: seven and a half years of hourly NO2 and wind at Marylebone Road.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { csvParse, max, mean, median } from 'd3';
import {
  createAnalyst,
  LEAST_SUPPORT,
  polarValueAt,
  type Analyst,
  type CycleMean,
  type PolarPlot,
  type Question,
} from '../../src/analysis';
import { RADIANS } from '../../src/core/geo';
import { NO_TRACES } from '../../src/core/readings';
import { DAY, isoDay } from '../../src/core/time';
import { timed, type Benchmark, type BenchRow } from '../row';

type Rows = Record<string, string>[];
const TABLES = [
  'mydata',
  'times',
  'hour',
  'day',
  'month',
  'calendar',
  'trend',
  'polar',
  'polar-even',
] as const;

function runPeer(rscript: string) {
  const folder = mkdtempSync(join(tmpdir(), 'kazemichi-'));
  execFileSync(rscript, [fileURLToPath(new URL('../peers/openair.R', import.meta.url)), folder]);
  const tables = TABLES.map((name) => [name, csvParse(readFileSync(join(folder, `${name}.csv`), 'utf8'))]);
  rmSync(folder, { recursive: true });
  return Object.fromEntries(tables) as Record<(typeof TABLES)[number], Rows>;
}

function questionOf(rows: Rows, days?: number[]): Question {
  const column = (name: string) => Float32Array.from(rows, (row) => parseFloat(row[name]));
  const stations = {
    sites: [{ id: 'MY1', name: 'Marylebone Road', kind: 'roadside' as const, lat: 51.5225, lon: -0.1546 }],
    site: new Uint32Array(rows.length),
    time: Float64Array.from(rows, ({ date }) => Number(date)),
    values: { no2: column('no2'), wind_speed: column('ws'), wind_direction: column('wd') },
  };
  const choice = { column: 'no2', scale: 'us' } as const;
  return { stations, traces: NO_TRACES, zone: 'UTC', source: 'stations', choice, filter: { days } };
}

const largest = (gaps: number[]) => max(gaps, Math.abs)!.toPrecision(1);
const rms = (gaps: number[]) => Math.sqrt(mean(gaps, (gap) => gap ** 2)!).toFixed(2);

function cycleDetail(name: string, ours: CycleMean[], theirs: Rows) {
  const widths = ours.map(({ low, high }, at) => (high - low) / (+theirs[at].Upper - +theirs[at].Lower));
  const gaps = ours.map((own, at) => own.mean - +theirs[at].Mean);
  return `${name}: means within ${largest(gaps)}, intervals ${median(widths)!.toFixed(2)} times as wide`;
}

/** NaN where the plot is blank. */
function drawnAt({ mean: cells, support, topSpeed }: PolarPlot, degrees: number, speed: number) {
  const shown = polarValueAt(support, degrees, speed / topSpeed) >= LEAST_SUPPORT;
  return shown ? polarValueAt(cells, degrees, speed / topSpeed) : NaN;
}

function theirSurface(grid: Rows) {
  const step = +grid[1].u - +grid[0].u;
  const cellOf = (u: number, v: number) => `${Math.round(u / step)} ${Math.round(v / step)}`;
  const cells = new Map(grid.map(({ u, v, z }) => [cellOf(+u, +v), +z]));
  return (degrees: number, speed: number) =>
    cells.get(cellOf(speed * Math.sin(degrees * RADIANS), speed * Math.cos(degrees * RADIANS))) ?? NaN;
}

function polarDetail(ours: PolarPlot, peer: ReturnType<typeof runPeer>) {
  const isEven = ({ date }: Rows[number]) => new Date(+date).getUTCFullYear() % 2 === 0;
  const whole = peer.mydata.filter(({ no2, ws, wd }) => no2 && ws && wd);
  const [theirs, theirsEven] = [peer.polar, peer['polar-even']].map(theirSurface);
  const oursEven = createAnalyst().polarPlot(questionOf(peer.mydata.filter(isEven)))!;
  const errors = whole
    .filter((row) => !isEven(row))
    .map(({ no2, ws, wd }) => [drawnAt(oursEven, +wd, +ws) - +no2, theirsEven(+wd, +ws) - +no2])
    .filter((both) => both.every(Number.isFinite));
  const apart = rms(whole.map(({ ws, wd }) => drawnAt(ours, +wd, +ws) - theirs(+wd, +ws)));
  const [own, other] = [0, 1].map((side) => rms(errors.map((both) => both[side])));
  return `surfaces ${apart} ppb apart (RMS); even years predict odd ones with RMSE ${own} against ${other}`;
}

const benchmark: Benchmark = async ({ rscript }) => {
  if (!rscript) return [];
  const peer = runPeer(rscript);
  const asked = questionOf(peer.mydata);
  const year = { ...asked, filter: { days: [Date.UTC(2003, 0, 1) / DAY, Date.UTC(2003, 11, 31) / DAY] } };
  /** As for the peer, the second run is timed. Each starts from the bare table. */
  async function row<Result>(
    name: string,
    work: (analyst: Analyst) => Result,
    detail: (result: Result) => string,
  ): Promise<BenchRow> {
    work(createAnalyst());
    const [ms, result] = await timed(() => work(createAnalyst()));
    return {
      name: `openair-${name}`,
      ours_ms: ms,
      peer: 'openair',
      peer_ms: +peer.times[0][name],
      detail: detail(result),
    };
  }
  const theirDays = new Map(peer.calendar.map((day) => [day.date.slice(0, 10), +day['conc.mat']]));
  return [
    await row(
      'variation',
      (analyst) => analyst.timeVariation(asked),
      (ours) =>
        [
          cycleDetail('hour', ours.hour, peer.hour),
          cycleDetail('weekday', ours.weekday, peer.day),
          cycleDetail('month', ours.month, peer.month),
        ].join('; '),
    ),
    await row(
      'polar',
      (analyst) => analyst.polarPlot(asked)!,
      (ours) => polarDetail(ours, peer),
    ),
    await row(
      'trend',
      (analyst) => analyst.trend(asked),
      ({ plain, deseasoned }) =>
        [plain!, deseasoned!]
          .map(({ slope, low, high }, at) =>
            [[slope, low, high], Object.values(peer.trend[at])]
              .map((three) => three.map((value) => (+value).toFixed(3)).join(' '))
              .join(' against '),
          )
          .join('; deseasoned '),
    ),
    await row(
      'calendar',
      (analyst) => analyst.calendar(year),
      (days) =>
        `${days.length} days against ${theirDays.size}, within ${largest(days.map((day) => day.mean - theirDays.get(isoDay(day.key))!))}`,
    ),
  ];
};

export default benchmark;
