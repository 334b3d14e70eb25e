import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Locator, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';

/** The product's verbs, in which the browser tests are written. */
export class App {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  get panel() {
    return this.page.getByRole('main');
  }

  /** Opens a link such as `view=route&mode=cycle`, and waits for its result. */
  async open(link = 'view=explore') {
    await this.page.goto(`${this.url}#${link}`);
    await this.settle();
  }

  async goTo(view: string) {
    const navigation = this.page.getByRole('navigation');
    const entry = navigation.getByRole('button', { name: view });
    await navigation.waitFor();
    if (await entry.count()) {
      await entry.click();
    } else {
      // A phone has most views under its last entry.
      await navigation.getByRole('button').last().click();
      await this.page.getByRole('menuitem', { name: view }).click();
    }
    await this.settle();
  }

  /** Waits until nothing is being computed and the map is drawn. One result may start the next job. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let calm = 0; calm < 3;) {
        await new Promise((resolve) => setTimeout(resolve, 60));
        const drawn = document.querySelector('.map-canvas[data-idle], .map-failure');
        calm = drawn && !document.querySelector('[data-loading], progress') ? calm + 1 : 0;
      }
    });
  }

  /** Drops files on the page, by name. */
  async drop(files: Record<string, string | Uint8Array>) {
    const encoded = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString('base64'),
    ]);
    await this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of entries) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
  }

  /** Drops readings and makes a study of them, which opens in Explore. */
  async createStudy(files: Record<string, string | Uint8Array>) {
    await this.drop(files);
    await this.panel.getByRole('button', { name: 'Create study' }).click();
    await expect(this.page).toHaveURL(/study=/);
    await this.settle();
  }

  /** Opens a list of the Data view, such as Traces or Changes. */
  async openData(part: string) {
    await this.page.getByRole('navigation').getByRole('button', { name: 'Data' }).click();
    const back = this.panel.getByRole('button', { name: /^All (sensors|traces)$/ });
    const tab = this.panel
      .getByRole('group', { name: 'Part of the data' })
      .getByRole('radio', { name: part });
    await back.or(tab).waitFor();
    if (await back.count()) await back.click();
    await tab.check();
  }

  async press(name: string | RegExp) {
    await this.panel.getByRole('button', { name, exact: true }).click();
  }

  /** Presses a button that changes the study, and waits for the toast that says so. */
  async change(name: string | RegExp, said: string) {
    await this.press(name);
    await expect(this.toast).toContainText(said);
  }

  get toast() {
    return this.page.locator('.banners [aria-live]');
  }

  async exportChart(figure: Locator, kind: 'SVG' | 'PNG' | 'CSV') {
    await figure.getByRole('button', { name: /Table and export/ }).click();
    return this.saved(() => this.page.getByRole('menuitem', { name: `Save as ${kind}` }).click());
  }

  /** The file that an action saves. */
  async saved(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const bytes = readFileSync(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async expectAccessible() {
    await this.page.evaluate(
      readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
    );
    const { violations } = await this.page.evaluate<AxeResults>(
      `axe.run({ resultTypes: ['violations'], preload: false })`,
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}
