import { afterAll, beforeAll, describe, vi } from 'vitest';

/** Runs tests on a computer east of Greenwich, and again on one west of it with summer time. */
export function inTwoZones(tests: () => void) {
  describe.each(['Asia/Kolkata', 'America/Los_Angeles'])('on a computer in %s', (zone) => {
    beforeAll(() => void vi.stubEnv('TZ', zone));
    afterAll(() => void vi.unstubAllEnvs());
    tests();
  });
}
