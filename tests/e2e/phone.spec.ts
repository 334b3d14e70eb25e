import type { BrowserContext } from '@playwright/test';
import { range } from 'd3';
import { SENT } from '../../src/app/state/selection';
import { metresAlong, type LonLat } from '../../src/core/geo';
import { tileLonLat } from '../../src/streets/tiles/address';
import { App } from './app';
import { expect, test } from './driver';
import { mockServices } from './services';

const MINUTE = 60_000;
const EVENING = Date.parse('2026-11-06T19:10+09:00');
const NEXT_MORNING = Date.parse('2026-11-07T08:30+09:00');

/** A crossing of the mock town, counted in streets from the north-west. The main roads are the 8th. */
const crossing = (east: number, south: number) =>
  tileLonLat({ z: 14, x: 14552, y: 6451 }, 128 + 256 * east, 128 + 256 * south);
const HOME = crossing(8, 15);
const inLink = (at: LonLat) => at.toReversed().join();

const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  locale: 'ja-JP',
  geolocation: { longitude: HOME[0], latitude: HOME[1] },
  permissions: ['geolocation'],
};
test.use(PHONE);

const answer = (app: App) => app.panel.getByRole('heading', { level: 2 });
const chosenCard = (app: App) => app.panel.locator('.card[aria-pressed=true]');
const linkOf = (app: App) => new URLSearchParams(new URL(app.page.url()).hash.slice(1));

/** A device that has already agreed to the services. */
async function online(context: BrowserContext) {
  const services = await mockServices(context, EVENING);
  await services.offerRelay();
  await context.addInitScript(() => {
    if (location.protocol === 'http:')
      localStorage['kazemichi.online'] ??= JSON.stringify({ state: { maps: true, live: true }, version: 0 });
  });
  return services;
}

test('her first visit, a saved home, and the day after', async ({ app, page, context }) => {
  const services = await mockServices(context, EVENING);
  await services.offerRelay();
  await page.goto(app.url);
  await expect(page.getByRole('button', { name: /^デモを見る/ })).toBeVisible();
  await app.expectAccessible();
  expect(services.asked).toEqual([]);
  await page.getByRole('button', { name: /^今日のきれいな道を探す/ }).tap();

  await expect(answer(app)).toHaveText('今の空気はきれいです。');
  await expect(app.panel).toContainText('現在地付近');
  await expect(app.panel.getByRole('listitem')).toHaveText([
    /現在/,
    /20:00/,
    /21:00/,
    /22:00/,
    /23:00/,
    /00:00/,
  ]);
  await expect(page.getByRole('button', { name: '実測・70 分前' })).toBeVisible();
  await expect(page.getByRole('navigation').getByRole('button')).toHaveCount(4);

  await page.getByRole('combobox').tap();
  await page.keyboard.insertText('風見');
  await page.getByRole('option', { name: /^風見/ }).tap();
  await expect(chosenCard(app)).toContainText(/おすすめ.*排ガスが、約 \d+ 分ぶん少なく/);
  await expect(chosenCard(app)).toBeInViewport({ ratio: 1 });
  await expect(app.panel).not.toContainText('µg');
  await page.getByText('吸い込む量を数値で見る').tap();
  await expect(app.panel).toContainText('µg');
  await expect(page).toHaveURL(/from=.*line=/);
  expect(linkOf(app).has('from-name')).toBe(false);

  await app.press('保存した場所');
  await page.getByLabel('出発地の名前').fill('自宅');
  await page.getByRole('button', { name: '出発地を保存' }).tap();
  await page.getByRole('button', { name: 'いつものルートにする' }).tap();
  await page.keyboard.press('Escape');
  expect([...linkOf(app).keys()].sort()).toEqual(['lot', 'on', 'study', 'time', 'view', 'withheld']);

  await page.getByRole('radio', { name: '出発時刻' }).check();
  await expect(app.panel).toContainText(/19:10 発より/);
  await expect(app.panel.getByText('最後の測定より先の予報')).toHaveCount(1);
  await page.getByLabel('到着の期限').fill('07:00');
  await app.press(/^0\d:\d\d 発にする$/);
  await expect(app.panel).toContainText(/現在ではなく、11月7日.* を表示/);
  await expect(page).toHaveURL(/time=2026-11-06T2/);

  await page.close();
  await services.setTime(NEXT_MORNING);
  const again = new App(await context.newPage(), app.url);
  await again.page.goto(app.url);
  await expect(again.panel).toContainText(/11月7日\(土\) 08:30 発/);
  await expect(again.page.getByRole('button', { name: '実測・90 分前' })).toBeVisible();
  await expect(again.panel).not.toContainText('現在ではなく');

  await context.setGeolocation({ latitude: 34.7024, longitude: 135.4959 });
  await again.press('行き先を選び直す');
  await again.page.reload();
  await expect(answer(again)).toHaveText('今の空気はやや悪い状態です。');
  await again.press('自宅 → 風見');
  await expect(again.panel.getByRole('combobox', { name: '出発地' })).toHaveValue('自宅');
});

test('she follows a route, strays, arrives and keeps the walk', async ({ app, page, context }) => {
  const services = await online(context);
  await context.addInitScript(() => {
    const held = (awake: boolean) => void document.documentElement.toggleAttribute('data-awake', awake);
    const request = async () => (held(true), { release: async () => held(false) });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  let at = crossing(2, 5);
  const stepTo = async (to: LonLat) => {
    // At 80 m a minute.
    await services.setTime(services.now() + Math.round((metresAlong([at, to])[1] / 80) * MINUTE));
    await context.setGeolocation({ longitude: to[0], latitude: to[1], accuracy: 5 });
    await page.waitForFunction(
      (lat) => JSON.parse(localStorage['kazemichi.walk']).state.walk.fix?.lat === lat,
      to[1],
    );
    at = to;
  };
  /** Along one street, half a block at a time. */
  const walk = async ([east, south]: number[], [toEast, toSouth]: number[]) => {
    const steps = 2 * Math.abs(toEast - east + toSouth - south);
    for (const step of range(1, steps + 1)) {
      const share = step / steps;
      const [lon, lat] = crossing(east + share * (toEast - east), south + share * (toSouth - south));
      await stepTo([lon, lat + step * 1e-7]);
    }
  };
  await context.setGeolocation({ longitude: at[0], latitude: at[1] });
  await app.open(`study=live&view=route&from=${inLink(at)}&to=${inLink(crossing(2, 2))}`);
  await app.press('出発');
  await expect(page.getByTitle('現在地')).toBeVisible();
  await expect(answer(app)).toHaveText(/3番筋を北へ/);
  await expect(page.locator('html')).toHaveAttribute('data-awake');

  await walk([2, 5], [2, 4]);
  await expect(app.panel).toContainText(/250 m.*目的地に到着/);
  await expect(page.getByTitle('現在地')).toHaveCSS('rotate', /^(0|360)deg/);

  // She turns east by mistake, and the phone drops the page meanwhile.
  await walk([2, 4], [3, 4]);
  await page.reload();
  await expect(answer(app)).toHaveText(/[通筋]/);
  await walk([3, 4], [3, 3.5]);
  await expect(answer(app)).not.toHaveText(/ルート/);
  await app.expectAccessible();
  await walk([3, 3.5], [3, 2]);
  await walk([3, 2], [2.5, 2]);
  await expect(page.getByTitle('現在地')).toHaveCSS('rotate', '270deg');
  await walk([2.5, 2], [2, 2]);

  await expect(answer(app)).toHaveText('到着しました。');
  await expect(page.locator('html')).not.toHaveAttribute('data-awake');
  // Eight minutes at 1.56 m³ an hour, in 8 µg/m³.
  const dose = app.panel.getByRole('definition').first();
  await expect(dose).toHaveText(/^1\.[5-8] µg/);
  const breathed = await dose.innerText();
  await app.press('記録に残す');
  await expect(app.toast).toContainText('記録に残しました');

  // Its dose outlasts the readings that it came from.
  await services.setTime(EVENING + 20 * 24 * 60 * MINUTE);
  await page.reload();
  await expect(answer(app)).toHaveText('今の空気はきれいです。');
  await app.goTo('記録');
  await expect(answer(app)).toContainText(breathed.split(' ')[0]);
});

test('a link gives the same route or says why not, and offline the route stays', async ({
  app,
  page,
  context,
  browser,
}) => {
  const services = await online(context);
  await app.open(`study=live&view=route&from=${inLink(HOME)}&to=${inLink(crossing(8, 0))}`);
  await expect(answer(app)).toHaveText(/遠回り/);
  await app.panel.getByRole('button', { name: /^最速/ }).tap();
  await expect(page).toHaveURL(/way=fastest/);
  const card = await chosenCard(app).innerText();
  const link = linkOf(app);
  expect(SENT.line.read(link.get('line'))).toHaveLength(2);

  await context.setOffline(true);
  await services.setTime(EVENING + 100 * MINUTE);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(app.panel).toContainText(/オフラインのため、.*19:10 発で計画したルートのまま/);
  await expect(chosenCard(app)).toHaveText(card, { useInnerText: true });
  await page.close();

  const other = await browser.newContext({ ...PHONE, permissions: [] });
  const theirs = await mockServices(other, EVENING + 20 * MINUTE);
  await theirs.offerRelay();
  const friend = new App(await other.newPage(), app.url);
  link.delete('way');
  await friend.open(String(link));
  await expect(friend.panel).toContainText('送り主のルートは再現できませんでした');
  await expect(friend.panel).toContainText(/オンライン地図で計画されました.*東京の略図/);
  expect(theirs.asked).toEqual([]);

  theirs.down.add('tiles');
  await friend.press('ライブデータと地図をオンにする');
  await expect(friend.panel).toContainText(/OpenFreeMap から、データではなく.*東京の略図/);
  theirs.down.clear();
  await friend.press('再試行');
  await friend.settle();
  await expect(chosenCard(friend)).toHaveText(card, { useInnerText: true });
  await expect(friend.panel).toContainText(/19:10 発/);
  await expect(friend.panel).not.toContainText('再現できません');
  await other.close();
});
