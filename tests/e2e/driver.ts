import { test as base, expect } from '@playwright/test';
import { App } from './app';
import { serveSite } from './site';

export { expect };

interface Fixtures {
  app: App;
  /** Console errors and requests to other hosts. A test fails if any are left here at its end. */
  faults: string[];
}

export const test = base.extend<Fixtures, { siteUrl: string }>({
  siteUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const site = await serveSite();
      await provide(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],
  faults: async ({ context }, provide) => {
    const faults: string[] = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    await context.route(
      ({ protocol, hostname }) =>
        protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname),
      (route) => {
        faults.push(`Request to ${route.request().url()}`);
        return route.abort();
      },
    );
    // A device draws a number at random, which picks among near-equal routes.
    await context.addInitScript(
      () => location.protocol === 'http:' && (localStorage['kazemichi.device'] ??= '1'),
    );
    // A headless browser refuses persistent storage, and the warning of that would lie over every map.
    await context.addInitScript(() => {
      if (location.protocol === 'http:')
        navigator.storage.persist = navigator.storage.persisted = async () => true;
    });
    await provide(faults);
    expect(faults).toEqual([]);
  },
  app: async ({ page, siteUrl, faults: _watching }, provide) => provide(new App(page, siteUrl)),
});
