import { readFileSync } from 'node:fs';
import { unpackStudy } from '../../src/storage';
import { spelledOut } from '../storage/files';
import { KANDA, RECORDS, storeAsRelease010 } from '../storage/stored-by-0.1.0';
import { App } from './app';
import { expect, test } from './driver';

const stations = (id: string, pm25: number) =>
  `time,station,lat,lon,kind,pm25\n2024-04-01T09:00:00+09:00,${id},35.6${pm25},139.76,general,${pm25}\n`;

const studyIn = (file: Uint8Array) => unpackStudy(new Blob([Uint8Array.from(file)]));

const mean = (app: App) => app.panel.getByRole('heading', { level: 2 });

async function addToStudy(app: App, files: Record<string, string>) {
  await app.drop(files);
  await app.panel.getByRole('button', { name: 'Add to study' }).click();
}

async function listStudies(app: App) {
  await app.page.getByRole('button', { name: /change study/ }).click();
  return app.page.getByRole('dialog');
}

async function countStored() {
  const opening = indexedDB.open('kazemichi');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const counting = opening.result.transaction('parts').objectStore('parts').count();
  await new Promise((resolve) => counting.addEventListener('success', resolve));
  return counting.result;
}

function fillDisk() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('The disk is full.', 'QuotaExceededError');
  };
}

test('studies stored by 0.1.0 open whole, on a full disk too, and can be changed', async ({ app, page }) => {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${app.url}blank`);
  await page.evaluate(storeAsRelease010, RECORDS);
  await page.addInitScript(`if (!sessionStorage.roomMade) (${fillDisk.toString()})()`);

  await app.open(`study=${KANDA}&view=lifelog&lifelog=photos&time=2024-04-03T00:01:00Z`);
  await expect(app.panel.getByLabel('Note')).toHaveValue('A bonfire');
  await expect(app.panel.getByRole('img', { name: /^sky/ }).first()).not.toHaveJSProperty('naturalWidth', 0);
  await app.goTo('Flood');
  await expect(app.panel).toContainText(/flooded|under water/);
  await app.goTo('Route');
  await expect(app.panel.getByRole('combobox').first()).toHaveValue('Windgasse');
  await app.goTo('Analyse');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(() => (sessionStorage.roomMade = 'yes'));
  await page.reload();
  let list = await listStudies(app);
  await list.getByLabel('Name of the open study').fill('Kanda again');
  await expect(list.getByRole('button', { name: 'Export Kanda again' })).toBeVisible();
  await page.reload();
  list = await listStudies(app);
  const file = await app.saved(() => list.getByRole('button', { name: 'Export Kanda again' }).click());
  const before = await studyIn(readFileSync('tests/fixtures/studies/version-1.exported.kazemichi'));
  expect(await spelledOut(await studyIn(file.bytes))).toEqual(
    await spelledOut({ ...before, name: 'Kanda again' }),
  );

  await list.getByText('Recently deleted').click();
  await list.getByRole('button', { name: 'Restore' }).click();
  await list.getByRole('button', { name: /^binned/ }).click();
  await expect(page.getByRole('button', { name: 'binned: change study' })).toBeVisible();
  await app.open('study=live');
  await expect(page.getByRole('button', { name: /^(Old:|Measured) / })).toBeVisible();
  await app.open('view=present');
  await expect(app.panel).toContainText('Ozone rides the wind');
});

test('export asks about what was removed, and leaves it out unless told otherwise', async ({ app, page }) => {
  await app.open('view=data');
  await app.drop({ 'edited.kazemichi': readFileSync('tests/fixtures/studies/version-2.kazemichi') });
  await expect(page).toHaveURL(/study=/);
  const ask = (await listStudies(app)).getByRole('button', { name: /^Export 神田/ });
  const rawRows = async ({ bytes }: { bytes: Uint8Array }) =>
    (await studyIn(bytes)).imports.flatMap(({ files }) => [...files[0].traces!.time]).length;

  await ask.click();
  await expect(page.getByRole('button', { name: 'Export without them' })).toBeFocused();
  await app.expectAccessible();
  expect(await rawRows(await app.saved(() => page.keyboard.press('Enter')))).toBe(4);
  await ask.click();
  const everything = page.getByRole('button', { name: 'Export everything' });
  expect(await rawRows(await app.saved(() => everything.click()))).toBe(6);
});

test('a browser that refuses persistent storage is named once, and then in the list', async ({
  app,
  page,
}) => {
  await app.open('view=data');
  await page.evaluate(() => (navigator.storage.persist = navigator.storage.persisted = async () => false));
  await app.createStudy({ 'first.csv': stations('a', 10) });
  const warning = page.getByText('This browser may clear your studies');
  await expect(warning).toBeVisible();
  await expect(await listStudies(app)).toContainText('This browser may clear your studies');
  await expect(warning.filter({ visible: true })).toHaveCount(1);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Understood' }).click();
  await expect(warning).toHaveCount(0);
  await expect(await listStudies(app)).toContainText('This browser may clear your studies');
});

test.describe('with a study of one station', () => {
  test.beforeEach(async ({ app }) => {
    await app.open('view=data');
    await app.createStudy({ 'first.csv': stations('a', 10) });
  });

  test('a study outlives a reload, a deletion that is undone, and a trip through its file', async ({
    app,
    page,
  }) => {
    await app.goTo('Analyse');
    await page.reload();
    await expect(mean(app)).toContainText('10.0');

    const list = await listStudies(app);
    await list.getByLabel('Name of the open study').fill('Kanda');
    const file = await app.saved(() => list.getByRole('button', { name: 'Export Kanda' }).click());
    expect(file.name).toBe('Kanda.kazemichi');

    await list.getByRole('button', { name: 'Delete Kanda' }).click();
    await expect(page.getByText('Simulated', { exact: true })).toBeVisible();
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(list.getByRole('button', { name: /^Kanda/ })).toBeVisible();
    await page.keyboard.press('Escape');

    await app.drop({ [file.name]: file.bytes });
    await expect(page.getByRole('button', { name: 'Kanda: change study' })).toBeVisible();
    await app.goTo('Analyse');
    await expect(mean(app)).toContainText('10.0');
  });

  test('two tabs both add to one study, and neither loses its part', async ({ app, context, page }) => {
    const other = new App(await context.newPage(), app.url);
    // This tab hears nothing of the other's saves, so it edits a copy that is out of date.
    await other.page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
    await other.page.goto(page.url());
    await other.drop({ 'third.csv': stations('c', 60) });

    await addToStudy(app, { 'second.csv': stations('b', 20) });
    await app.goTo('Analyse');
    await expect(mean(app)).toContainText('15.0');
    await other.panel.getByRole('button', { name: 'Add to study' }).click();
    await expect(mean(app)).toContainText('30.0');
  });

  test('a full disk shows a banner, deletes nothing and offers the work as a file', async ({ app, page }) => {
    await page.evaluate(fillDisk);
    await addToStudy(app, { 'second.csv': stations('b', 20) });
    const banner = page.getByRole('alert').filter({ hasText: 'Nothing was deleted' });
    const file = await app.saved(() => banner.getByRole('button', { name: 'Export' }).click());
    await expect(app.toast).not.toContainText('Added to');
    await app.goTo('Analyse');

    page.on('dialog', (leaving) => void leaving.accept());
    await page.reload();
    await expect(mean(app)).toContainText('10.0');
    await app.drop({ [file.name]: file.bytes });
    await app.settle();
    await app.goTo('Analyse');
    await expect(mean(app)).toContainText('15.0');
  });

  test('a reload in the middle of saving an import leaves the study as it was', async ({ app, page }) => {
    await page.evaluate(() => {
      // The columns are written, and then the transaction is kept busy until the page goes.
      const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!.value;
      IDBObjectStore.prototype.put = function (...args) {
        const request = put.apply(this, args);
        const keepBusy = () => this.count().addEventListener('success', keepBusy);
        keepBusy();
        document.body.dataset.saving = '';
        return request;
      };
    });
    await addToStudy(app, { 'second.csv': stations('b', 20) });
    await expect(page.locator('body[data-saving]')).toBeAttached();
    await page.reload();
    await app.goTo('Analyse');
    await expect(mean(app)).toContainText('10.0');
  });

  for (const [fault, store, message] of [
    ['from a newer release', 'studies', /newer Kazemichi/],
    ['that is damaged', 'parts', /damaged/],
  ] as const) {
    test(`a study ${fault} is named, and the demo opens in its place`, async ({ app, page }) => {
      await page.evaluate(async (name) => {
        const opening = indexedDB.open('kazemichi');
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        const transaction = opening.result.transaction(name, 'readwrite');
        const reading = transaction.objectStore(name).openCursor();
        reading.addEventListener('success', () => {
          reading.result?.update(name === 'studies' ? { ...reading.result.value, version: 99 } : 'noise');
          reading.result?.continue();
        });
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      }, store);
      await page.reload();
      await expect(page.getByRole('alert')).toContainText(message);
      await expect(app.panel.getByRole('heading', { name: /Walkers breathed/ })).toBeVisible();
    });
  }

  test('a study deleted in one tab closes in another, and a tab that missed it cannot bring it back', async ({
    app,
    context,
    page,
  }) => {
    const [hearing, deaf] = [
      new App(await context.newPage(), app.url),
      new App(await context.newPage(), app.url),
    ];
    await deaf.page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
    for (const other of [hearing, deaf]) {
      await other.page.goto(page.url());
      await expect(other.page.getByRole('button', { name: 'first: change study' })).toBeVisible();
    }
    await deaf.drop({ 'second.csv': stations('b', 20) });

    const list = await listStudies(app);
    await list.getByRole('button', { name: 'Delete first' }).click();
    await expect(hearing.page.getByRole('alert')).toContainText('can be restored');
    await expect(hearing.page.getByRole('button', { name: 'Tokyo demo: change study' })).toBeVisible();
    await hearing.page.close();

    page.on('dialog', (asking) => void asking.accept());
    await list.getByText('Recently deleted').click();
    await list.getByRole('button', { name: 'Delete for good' }).click();
    await expect(list.getByText('Recently deleted')).toHaveCount(0);
    await deaf.panel.getByRole('button', { name: 'Add to study' }).click();
    await expect(deaf.page.getByRole('alert')).toContainText('deleted for good');
    await expect(deaf.page.getByRole('button', { name: 'Tokyo demo: change study' })).toBeVisible();
    expect(await deaf.page.evaluate(countStored)).toBe(0);
  });
});

test('a link and an exported study, opened in either order, show the recipient the sender’s view', async ({
  app,
  page,
  browser,
}) => {
  await app.open('view=data');
  await app.createStudy({ 'kanda.csv': stations('Kanda', 14) });
  await expect(page).toHaveURL(/study=/);
  await app.goTo('Analyse');
  await expect(mean(app)).toContainText('14');
  const link = `${new URL(page.url()).hash.slice(1)}&scale=taiwan&step=senders-own`;
  const list = await listStudies(app);
  const { bytes } = await app.saved(() => list.getByRole('button', { name: /^Export kanda/i }).click());
  await page.goto('about:blank');

  const recipient = new App(await browser.newPage(), app.url);
  await recipient.open(link);
  await expect(recipient.page.getByRole('alert')).toContainText('not on this device');
  await recipient.drop({ 'sent.kazemichi': bytes });
  await expect(mean(recipient)).toContainText('14');
  await expect(recipient.page).toHaveURL(/view=analyse.*scale=taiwan/);

  await recipient.open('view=data');
  await recipient.open(link);
  await expect(mean(recipient)).toContainText('14');
  await recipient.page.close();
});
