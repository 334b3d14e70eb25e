import { App } from './app';
import { expect, test } from './driver';

const stations = (id: string, pm25: number) =>
  `time,station,lat,lon,kind,pm25\n2024-04-01T09:00:00+09:00,${id},35.6${pm25},139.76,general,${pm25}\n`;

const mean = (app: App) => app.panel.getByRole('heading', { level: 2 });

async function addToStudy(app: App, files: Record<string, string>) {
  await app.drop(files);
  await app.panel.getByRole('button', { name: 'Add to study' }).click();
}

async function listStudies(app: App) {
  await app.page.getByRole('button', { name: /change study/ }).click();
  return app.page.getByRole('dialog');
}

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
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await addToStudy(app, { 'second.csv': stations('b', 20) });
  const banner = page.getByRole('alert').filter({ hasText: 'Nothing was deleted' });
  const file = await app.saved(() => banner.getByRole('button', { name: 'Export' }).click());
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
