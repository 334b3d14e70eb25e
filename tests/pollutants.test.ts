import { range } from 'd3';
import { expect, test } from 'vitest';
import { fitAirModel, inhaledDose, predictAir } from '../src/air';
import { pollutantAqi } from '../src/core/aqi';
import { POLLUTANT_TABLE, POLLUTANTS } from '../src/core/pollutants';
import { HOUR, isoTime } from '../src/core/time';
import { queriesAt } from './air/city';
import { read } from './formats/read';
import { latAt, START, table } from './measurements/logs';

test.each(POLLUTANTS)(
  'its row is all that %s needs to be imported, predicted and dosed',
  async (pollutant) => {
    const { label, unit, typical, aqi } = POLLUTANT_TABLE[pollutant];
    const airAt = (hour: number, site: number) => typical * (1 + 0.4 * Math.sin(hour / 5) + 0.03 * site);
    const rows = [0, 1, 2, 4, 5, 6].flatMap((site) =>
      range(48).map((hour) => [
        isoTime(START + hour * HOUR),
        `S${site}`,
        latAt(2000 * site),
        139,
        airAt(hour, site) * (1 + 0.02 * Math.sin(hour * site * 7)),
      ]),
    );
    const model = fitAirModel(await read(table(`time,station,lat,lon,${label} (${unit})`, rows)));
    const { value, low, high } = predictAir(
      model,
      queriesAt([{ time: START + 30 * HOUR, lat: latAt(6000), lon: 139 }]),
    )[pollutant];
    expect(value[0] / airAt(30, 3)).toBeCloseTo(1, 1);
    expect((high[0] - low[0]) / typical).toBeLessThan(0.5);
    expect(inhaledDose(pollutant, typical, 1, 'brisk')).toBeGreaterThan(0);
    expect(pollutantAqi(pollutant, typical) >= 0).toBe(!!aqi);
  },
);

test.each([
  ['BC (ng/m³)', 8500, 'bc', 8.5],
  ['Black carbon', 8500, 'bc', 8.5],
  ['PNC (#/cm³)', 12_000, 'ufp', 12_000],
  ['NOx (µg/m³)', 38.2, 'nox', 20],
  ['SPM (mg/m3)', 0.02, 'spm', 20],
])('%s of %d is %s of %d', async (heading, written, pollutant, kept) => {
  const { traces } = await read(`time,${heading}\n${isoTime(START)},${written}`);
  expect(traces.values[pollutant][0]).toBeCloseTo(kept, 4);
});
