import { lab } from 'd3';
import { expect, test } from 'vitest';
import { POLLUTANT_TABLE, POLLUTANTS } from '../../src/core/pollutants';
import { AIR_RAMP, columnScale } from '../../src/figures/scales';

test.each(POLLUTANTS)(
  '%s has one scale whatever is shown, on which its usual level is not red',
  (pollutant) => {
    const { typical } = POLLUTANT_TABLE[pollutant];
    const scale = columnScale(pollutant, [0.5 * typical, typical]);
    expect(scale.domain()).toEqual(columnScale(pollutant, [9 * typical]).domain());
    expect(lab(scale(typical)).l).toBeGreaterThan(lab(AIR_RAMP(0.35)).l);
  },
);

test('another column’s scale is fitted to its values', () => {
  expect(columnScale('pressure', [1000, 1010, 1020]).domain()).toEqual([1000, 1020]);
});
