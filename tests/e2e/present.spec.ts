import sharp from 'sharp';
import { DEMO_STORY } from '../../src/demo/story';
import { expect, test } from './driver';

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the whole story plays offline from the arrow keys, and is accessible', async ({
    app,
    context,
    page,
  }) => {
    test.slow();
    await app.open('view=present');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await app.settle();
    await app.expectAccessible();

    await page.getByRole('button', { name: 'Start presenting' }).click();
    for (const [index, step] of DEMO_STORY.entries()) {
      if (index) await page.keyboard.press('ArrowRight');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(step.title.en);
      // The step's own result: a headline, or the last step's table.
      await expect(
        app.panel.getByRole('heading', { level: 2 }).or(app.panel.getByRole('table')).first(),
      ).toBeVisible();
      if (step.link.includes('play=1')) continue;
      await app.settle();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await app.expectAccessible();
    }
    await expect(app.panel.getByRole('row', { name: /Beijing/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Start presenting' })).toBeVisible();
  });
});

test('a presenter adds, captions, moves and deletes steps, and saves one as a picture', async ({
  app,
  page,
}) => {
  await app.open('view=analyse&measure=o3&topic=wind');
  await page.getByRole('button', { name: 'Add this view to the story' }).dblclick();
  await page.getByRole('button', { name: 'Write its caption' }).click();
  await expect(app.panel.getByLabel('Caption')).toBeInViewport();
  await app.panel.getByLabel('Title', { exact: true }).fill('Ozone <i>rides</i> the wind');
  await app.panel.getByLabel('Caption').fill('Mostly from the south.');
  await app.panel.getByRole('button', { name: 'Move earlier' }).click();
  await app.panel.getByRole('button', { name: 'Done' }).click();
  await app.panel.getByRole('button', { name: `Edit “${DEMO_STORY[0].title.en}”` }).click();
  await app.panel.getByRole('button', { name: 'Delete this step' }).click();
  await expect(app.panel.getByRole('listitem')).toHaveCount(DEMO_STORY.length);

  await page.reload();
  await expect(app.panel.getByRole('listitem').nth(-2)).toContainText('Mostly from the south.');
  await app.panel.getByRole('button', { name: 'Present from “Ozone <i>rides</i> the wind”' }).click();
  await expect(app.panel.getByRole('figure', { name: 'Pollution rose' })).toContainText('O₃');
  await app.settle();

  const { name, bytes } = await app.saved(() =>
    page.getByRole('button', { name: 'Save this step as a PNG' }).click(),
  );
  expect(name).toBe(`simulated-step-${DEMO_STORY.length - 1}.png`);
  const { data } = await sharp(bytes)
    .extract({ left: 1500, top: 400, width: 800, height: 700 })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  // An empty map would be one flat colour.
  expect(new Set(data).size).toBeGreaterThan(100);

  await page.keyboard.press('Escape');
  await expect(app.panel.locator('[aria-current=step]')).toContainText('Ozone');
  await app.panel.getByRole('button', { name: `Resume at step ${DEMO_STORY.length - 1}` }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ozone');
});
