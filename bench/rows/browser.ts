// Times the built app in Chromium, so it needs `npm run build` first.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { max } from 'd3';
import { BROWSER_ARGS, findBrowser } from '../../scripts/find-browser.js';
import { App } from '../../tests/e2e/app';
import { serveSite } from '../../tests/e2e/site';
import { randomWalks } from '../random-walks';
import { rowAlone, timed, type Benchmark, type BenchRow } from '../row';

/** Each view, and the words that show its result is there. */
const VIEWS: [name: string, link: string, result: RegExp, where?: string][] = [
  ['Explore', 'view=explore', /Walkers breathed/],
  ['Predict', 'view=predict', /open data predicts/],
  ['Predict’s first rows', 'view=predict', /Kriging/, 'td'],
  ['Route', 'view=route', /NO₂ breathed/],
  ['Analyse', 'view=analyse', /averaged \d/],
  ['Lifelog', 'view=lifelog', /\d\sµg/],
  ['Flood', 'view=flood&flood=1', /are flooded/],
];
const VIEW_CHANGES = 50;
const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks', 'HandlePostMessage']);

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Processor time, in microseconds. */
  tdur?: number;
}

/**
 * Times a step up to its result, and finds the longest run of script on the page's thread until all is still. That
 * is in processor time, since software rendering takes the cores away from the page for long stretches.
 */
async function timeStep(
  app: App,
  name: string,
  act: () => Promise<unknown>,
  result: RegExp,
  where = 'h2',
): Promise<BenchRow> {
  const browser = app.page.context().browser()!;
  await browser.startTracing(app.page, { categories: ['devtools.timeline'] });
  const [ms] = await timed(async () => {
    await act();
    await app.panel.locator(where, { hasText: result }).waitFor();
  });
  await app.settle();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const page = events.find((event) => event.name === 'FireAnimationFrame')!;
  const scripts = events.filter(
    ({ name, pid, tid }) => pid === page.pid && tid === page.tid && SCRIPT_EVENTS.has(name),
  );
  return rowAlone(
    name,
    ms,
    `longest script on the page's thread ${Math.round(max(scripts, ({ tdur }) => tdur)! / 1000)} ms`,
  );
}

async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return Math.round((usedSize + backingStorageSize) / 1e5) / 10;
}

async function leaderboard(app: App): Promise<BenchRow> {
  await app.open('view=data');
  const open = () => app.page.getByRole('button', { name: 'Predict' }).click();
  return timeStep(app, 'app, once open: Predict', open, /open data predicts/);
}

/** The demo's campaign from calibration to report, and a loop, each until all is still. */
async function campaign(app: App): Promise<BenchRow[]> {
  await app.open('view=data');
  const steps: [name: string, act: () => Promise<unknown>][] = [
    [
      'calibrate all sensors',
      () => app.openData('Sensors').then(() => app.change('Calibrate all', 'Calibrated')),
    ],
    ['the street map', () => app.goTo('Analyse')],
    ['the report', () => app.saved(() => app.press('Report'))],
    ['loops of 5 km', () => app.open('view=route&mode=run&from=35.6777,139.7525&loop=5000')],
  ];
  const rows: BenchRow[] = [];
  for (const [name, act] of steps) {
    const [ms] = await timed(() => act().then(() => app.settle()));
    rows.push(rowAlone(`app, once open: ${name}`, ms, 'until the map is drawn'));
  }
  return rows;
}

async function changeViews(app: App): Promise<BenchRow> {
  const names = [...VIEWS.flatMap(([name, , , where]) => (where ? [] : name)), 'Data', 'Present'];
  await app.open();
  for (const name of [...names, ...names]) await app.goTo(name);
  const before = await heapMegabytes(app.page);
  const [ms] = await timed(async () => {
    for (let change = 0; change < VIEW_CHANGES; change++) await app.goTo(names[change % names.length]);
  });
  await app.goTo(names.at(-1)!);
  const detail = `until the map is drawn; the page's memory ${before} MB before ${VIEW_CHANGES} changes, ${await heapMegabytes(app.page)} MB after`;
  return rowAlone('app: change view', ms / VIEW_CHANGES, detail);
}

function millionRows(): string {
  const { traces, time, lat, lon, values } = randomWalks();
  const lines = traces.flatMap(({ id, start, end }) =>
    Array.from(time.subarray(start, end), (instant, i) =>
      [
        new Date(instant).toISOString(),
        id,
        lat[start + i].toFixed(6),
        lon[start + i].toFixed(6),
        values.pm25![start + i].toFixed(1),
      ].join(),
    ),
  );
  return `time,trace,lat,lon,pm25\n${lines.join('\n')}\n`;
}

async function largeStudy(app: App): Promise<BenchRow[]> {
  const folder = mkdtempSync(join(tmpdir(), 'kazemichi-bench-'));
  const file = join(folder, 'walks.csv');
  writeFileSync(file, millionRows());
  await app.open('view=data');
  const { page, panel } = app;
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const steps: [name: string, act: () => Promise<unknown>, result: RegExp][] = [
    [
      'import and Explore',
      () =>
        panel
          .locator('input[type=file]')
          .first()
          .setInputFiles(file)
          .then(() => click('Create study')),
      /breathed|sensors/,
    ],
    ['Analyse', () => click('Analyse'), /averaged \d/],
    ['Predict', () => click('Predict'), /off by/],
  ];
  const rows: BenchRow[] = [];
  for (const [name, act, result] of steps)
    rows.push(await timeStep(app, `app, a million trace rows: ${name}`, act, result));
  rmSync(folder, { recursive: true });
  return rows;
}

const benchmark: Benchmark = async () => {
  const executablePath = findBrowser();
  if (!executablePath || !existsSync('dist/app')) return [];
  const [site, browser] = await Promise.all([
    serveSite(),
    chromium.launch({ executablePath, args: BROWSER_ARGS }),
  ]);
  const inFreshPage = async <Rows>(measure: (app: App) => Promise<Rows>): Promise<Rows> => {
    const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    return measure(new App(page, site.url)).finally(() => page.close());
  };

  const rows: BenchRow[] = [];
  for (const [name, link, result, where] of VIEWS) {
    rows.push(
      await inFreshPage((app) =>
        timeStep(
          app,
          `app, from a cold start: ${name}`,
          () => app.page.goto(`${site.url}#${link}`),
          result,
          where,
        ),
      ),
    );
  }
  rows.push(
    await inFreshPage(leaderboard),
    ...(await inFreshPage(campaign)),
    await inFreshPage(changeViews),
    ...(await inFreshPage(largeStudy)),
  );
  await browser.close();
  site.close();
  return rows;
};

export default benchmark;
