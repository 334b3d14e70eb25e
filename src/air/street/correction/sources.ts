import type { Pollutant } from '../../../core/pollutants';
import { rowsWhere } from '../../../core/rows';
import { samplesOf } from '../../../core/survey';
import { NORMAL_90 } from '../../../learn/distributions';
import { estimateSegments } from '../../../segments';
import type { AirData } from '../../data';
import { gainOf, isCalibrated, type Gains } from '../../learner/gains';
import type { Source } from './evidence';

export function surveySources(pollutant: Pollutant, { surveys = [] }: AirData): Source[] {
  return surveys.flatMap((survey): Source[] => {
    const values = survey.values[pollutant];
    const findings = (values ? samplesOf(survey) : [])
      .map((sample) => ({ ...sample, value: values![sample.row] }))
      .filter(({ value }) => Number.isFinite(value));
    return findings.length ? [{ findings, over: 'nothing' }] : [];
  });
}

/** A sensor that reads less than this is more likely off in its zero than in its gain. */
const LEAST_DIVISOR = 0.5;

/**
 * The walks' excess by street segment. Calibrated walks are set against the stations. Any other is set against its
 * own level nearby, so that no sensor's bias becomes the air's.
 */
export function walkSources(pollutant: Pollutant, data: AirData, gains: Gains): Source[] {
  const { traces, stations, zone, graph } = data;
  const values = traces.values[pollutant]!.slice();
  const trusted = new Uint8Array(values.length);
  for (const trace of traces.traces) {
    const gain = Math.max(LEAST_DIVISOR, gainOf(gains, trace.sensor));
    if (isCalibrated(trace, pollutant)) trusted.fill(1, trace.start, trace.end);
    else for (let row = trace.start; row < trace.end; row++) values[row] /= gain;
  }
  return [0, 1].flatMap((calibrated): Source[] => {
    const rows = rowsWhere(values.length, (row) => trusted[row] === calibrated);
    if (!rows.length) return [];
    const stationValues = calibrated ? stations.values[pollutant] : undefined;
    const { segments, background } = estimateSegments({
      traces,
      stations,
      zone,
      graph,
      values,
      stationValues,
      rows,
    });
    const findings = segments
      .map(({ lat, lon, excess, high, days }, row) => ({
        lat,
        lon,
        row,
        days,
        value: excess,
        variance: ((high - excess) / NORMAL_90) ** 2,
      }))
      // Without repeated visits, a passing lorry cannot be told from a dirty street.
      .filter(({ value, variance }) => Number.isFinite(value + variance));
    return findings.length
      ? [{ findings, over: background.source === 'stations' ? 'background' : 'surroundings' }]
      : [];
  });
}
