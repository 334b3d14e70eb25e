import { expect, test } from './driver';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'ja-JP' });

test('a runner gets a loop, keeps it as GPX, and opens that as her own course', async ({ app, page }) => {
  const chosen = app.panel.locator('.card[aria-pressed=true]');
  await app.open('view=route&mode=run&from=35.6778,139.7557');
  await page.getByRole('radio', { name: '周回' }).check();
  await page.getByRole('slider', { name: /距離/ }).fill('6000');
  await app.settle();
  await expect(chosen).toContainText(/第1コース.*(5\.[789]|6\.[0-3]) km/);
  await expect(page).toHaveURL(/loop=6000/);
  const [length] = /\d\.\d km/.exec(await chosen.innerText())!;

  const gpx = await app.saved(() => page.getByRole('button', { name: 'GPX で保存' }).click());
  expect(gpx.text).toMatch(/\d\d:\d\d \(Asia\/Tokyo\)/);
  await app.drop({ '皇居.gpx': gpx.text });
  await expect(chosen).toContainText(new RegExp(`自分のコース.*${length}`));
  await expect(page.getByRole('radio', { name: '出発時刻' })).toBeChecked();
  await expect(page).toHaveURL(/course=/);

  await page.getByRole('button', { name: 'このコースを閉じる' }).tap();
  await page.getByRole('radio', { name: '目的地へ' }).check();
  await page.getByRole('button', { name: '経由地を追加' }).tap();
  const via = page.getByRole('combobox', { name: '経由地 1' });
  await via.tap();
  await page.keyboard.insertText('せんそうじ');
  await page
    .getByRole('option', { name: /浅草寺.*km/ })
    .first()
    .tap();
  await expect(via).toHaveValue('浅草寺');
  await expect(via).not.toBeFocused();
  await expect(chosen).toContainText(/[6-9]\.\d km/);
});
