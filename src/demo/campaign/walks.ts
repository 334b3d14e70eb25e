import { range } from 'd3';
import type { Random } from '../../core/random';
import type { Trace, TraceTable } from '../../core/readings';
import type { StreetLine } from '../../core/streets';
import type { StudyRoute } from '../../core/study';
import type { BackgroundAt } from './background';
import { CAMPAIGN_DAYS, dateOf, isWeekday } from './calendar';
import { dropOut } from './chance';
import { pavementOf, signalsOf } from './pavement';
import { roadExposures } from './roads';
import { newSensor, sensorToday, type SimulatedSensor } from './sensor';
import { recordWalk, walkProgress, walkTapes, type Walk, type WalkColumns } from './walk';

const START_HOUR = 9;

/** Each route has its own walker and sensor, who set out together every weekday. */
export function simulateWalks(
  { routes, lines }: { routes: StudyRoute[]; lines: StreetLine[] },
  backgroundAt: BackgroundAt,
  random: Random,
): { traces: TraceTable; sensors: Map<string, SimulatedSensor> } {
  const [exposureAt, hasSignal] = [roadExposures(lines), signalsOf(lines)];
  const walkers = routes.map(({ id, points }) => ({
    route: id,
    pavement: pavementOf(points, exposureAt, hasSignal),
    sensor: newSensor(random),
    metresPerSecond: 1.35 + 0.15 * random.uniform(),
  }));

  const walks: Walk[] = [];
  const traces: Trace[] = [];
  let rows = 0;
  for (const day of range(CAMPAIGN_DAYS).filter(isWeekday)) {
    for (const { route, pavement, sensor, metresPerSecond } of walkers) {
      const progress = walkProgress(pavement, metresPerSecond * (1 + 0.03 * random.normal()), random);
      walks.push({
        pavement,
        progress,
        startHour: 24 * day + START_HOUR,
        sensor: sensorToday(sensor, random),
        firstRow: rows,
      });
      traces.push({
        id: `${dateOf(day)}-R${route}`,
        person: `P${route}`,
        sensor: `S${route}`,
        route,
        start: rows,
        end: rows + progress.length,
      });
      rows += progress.length;
    }
  }

  const column = (): Float32Array => new Float32Array(rows);
  const columns: WalkColumns = {
    time: new Float64Array(rows),
    lat: new Float64Array(rows),
    lon: new Float64Array(rows),
    values: { pm25: column(), no2: column(), o3: column(), temperature: column(), humidity: column() },
  };
  const tapes = walkTapes(random);
  for (const walk of walks) recordWalk(walk, columns, backgroundAt, tapes);
  const { lat, lon, values } = columns;
  dropOut([lat, lon], random, { every: 900, lasting: 6 });
  dropOut([values.pm25], random, { every: 1500, lasting: 20 });
  dropOut([values.no2, values.o3], random, { every: 1500, lasting: 20 });
  return {
    traces: { traces, ...columns },
    sensors: new Map(walkers.map(({ route, sensor }) => [`S${route}`, sensor])),
  };
}
