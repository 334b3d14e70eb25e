import { median } from 'd3';
import { centreOf, type Position } from '../../core/geo';
import { memoise } from '../../core/memo';
import type { StationTable, TraceTable } from '../../core/readings';
import { boundsOfStudy } from '../readings/extent';
import type { ShownStudy } from '../state/study';

/** Enough to find the middle of any number of fixes. */
const SAMPLE = 1000;

function middleOf(lat: ArrayLike<number>, lon: ArrayLike<number>): Position | undefined {
  const step = Math.ceil(lat.length / SAMPLE);
  const sampled = (values: ArrayLike<number>): number | undefined =>
    median(Array.from({ length: values.length / step || 0 }, (_, i) => values[i * step]));
  const [middleLat, middleLon] = [sampled(lat), sampled(lon)];
  return middleLat === undefined || middleLon === undefined ? undefined : { lat: middleLat, lon: middleLon };
}

const traceMiddle = memoise(({ lat, lon }: TraceTable) => middleOf(lat, lon));
const stationMiddle = memoise(({ sites }: StationTable) =>
  middleOf(
    sites.map(({ lat }) => lat),
    sites.map(({ lon }) => lon),
  ),
);

/** Undefined for a study with nothing on the map yet. */
export function studyMiddle(study: ShownStudy): Position | undefined {
  const area = study.streetFile?.bounds ?? boundsOfStudy(study);
  return traceMiddle(study.traces) ?? stationMiddle(study.stations) ?? (area && centreOf(area));
}
