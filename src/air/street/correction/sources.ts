import { bisectLeft, range } from 'd3';
import { metresAlong } from '../../../core/geo';
import { memoise } from '../../../core/memo';
import type { Pollutant } from '../../../core/pollutants';
import { rowsWhere } from '../../../core/rows';
import { surveyRows, surveyShape, type SurveyTable } from '../../../core/survey';
import { NORMAL_90 } from '../../../learn/distributions';
import { estimateSegments } from '../../../segments';
import type { AirData } from '../../data';
import { gainOf, isCalibrated, type Gains } from '../../learner/gains';
import type { Finding, Source } from './evidence';

/** A line is measured at points about this far apart. */
const SAMPLE_METRES = 100;
const MOST_SAMPLES = 50;

/** A survey's points, and the middles of equal pieces of its lines. */
export const samplesOf = memoise((survey: SurveyTable): Pick<Finding, 'lat' | 'lon' | 'row'>[] =>
  range(surveyRows(survey)).flatMap((row) => {
    const line = surveyShape(survey, row);
    const along = metresAlong(line);
    const length = along[line.length - 1];
    if (!length) return { lon: line[0][0], lat: line[0][1], row };
    const pieces = Math.min(MOST_SAMPLES, Math.ceil(length / SAMPLE_METRES));
    return range(pieces).map((piece) => {
      const metres = ((piece + 0.5) * length) / pieces;
      const end = bisectLeft(along, metres);
      const share = (metres - along[end - 1]) / (along[end] - along[end - 1]);
      const [lon, lat] = line[end - 1].map((from, axis) => from + share * (line[end][axis] - from));
      return { lat, lon, row };
    });
  }),
);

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
