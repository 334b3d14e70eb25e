import { range } from 'd3';
import type { RawFile } from '../../core/measurements';
import type { Random } from '../../core/random';
import { DAY, HOUR } from '../../core/time';
import type { BackgroundAt } from './background';
import { CAMPAIGN_START } from './calendar';
import { displayed } from './chance';
import { mixAir } from './chemistry';
import { boxHumidity, boxTemperature, sensorToday, shown, swelling, type SimulatedSensor } from './sensor';

const [DAYS, READINGS_AN_HOUR] = [7, 6];
const HOURS = 24 * DAYS;
const START = CAMPAIGN_START - DAYS * DAY;
/** The region is simulated for the campaign alone, so this week borrows the air of a later one. */
const BORROWED_HOUR = 21 * 24;
/** A reading is the mean of ten minutes, which leaves this share of the noise. */
const NOISE_LEFT = 0.3;

/** The week before the walks, when the sensors stood on one roof beside a reference monitor and logged no position. */
export function simulateColocation(
  sensors: ReadonlyMap<string, SimulatedSensor>,
  backgroundAt: BackgroundAt,
  random: Random,
): Pick<RawFile, 'stations' | 'traces'> {
  const steps = HOURS * READINGS_AN_HOUR;
  const weather = range(steps).map((step) =>
    backgroundAt(0, 0, BORROWED_HOUR + (step + 0.5) / READINGS_AN_HOUR),
  );
  const air = weather.map((background) => mixAir(background, 0));
  const reference = (name: 'pm25' | 'no2' | 'o3'): Float32Array =>
    Float32Array.from(range(HOURS), (hour) => {
      const within = air.slice(hour * READINGS_AN_HOUR, (hour + 1) * READINGS_AN_HOUR);
      return displayed(
        within.reduce((sum, own) => sum + own[name], 0) / READINGS_AN_HOUR + 0.6 * random.normal(),
      );
    });

  const daily = [...sensors.values()].flatMap((sensor) => range(DAYS).map(() => sensorToday(sensor, random)));
  const rows = sensors.size * steps;
  const column = (valueOf: (step: number, sensor: SimulatedSensor) => number): Float32Array =>
    new Float32Array(rows).map((_, row) => valueOf(row % steps, daily[Math.floor((row * DAYS) / steps)]));
  const noise = (): number => NOISE_LEFT * random.normal();
  return {
    stations: {
      sites: [
        {
          id: 'reference',
          name: '並行測定の基準器',
          englishName: 'Co-location reference',
          kind: 'general',
          lat: NaN,
          lon: NaN,
        },
      ],
      site: new Uint32Array(HOURS),
      time: Float64Array.from(range(HOURS), (hour) => START + hour * HOUR),
      values: { pm25: reference('pm25'), no2: reference('no2'), o3: reference('o3') },
    },
    traces: {
      traces: [...sensors.keys()].map((sensor, at) => ({
        id: `co-location-${sensor}`,
        person: sensor.replace('S', 'P'),
        sensor,
        route: 'co-location',
        start: at * steps,
        end: (at + 1) * steps,
      })),
      time: new Float64Array(rows).map((_, row) => START + ((row % steps) * HOUR) / READINGS_AN_HOUR),
      lat: new Float64Array(rows).fill(NaN),
      lon: new Float64Array(rows).fill(NaN),
      values: {
        pm25: column((step, { pm25 }) =>
          shown(pm25, air[step].pm25 * swelling(weather[step].humidity), noise()),
        ),
        no2: column((step, { no2 }) => shown(no2, air[step].no2, noise())),
        o3: column((step, { o3 }) => shown(o3, air[step].o3, noise())),
        temperature: column((step) => boxTemperature(weather[step])),
        humidity: column((step) => boxHumidity(weather[step])),
      },
    },
  };
}
