import { mean } from 'd3';
import { POLLUTANT_TABLE, POLLUTANTS, type Pollutant } from '../../core/pollutants';
import { mapValues } from '../../core/records';
import type { AirData } from '../data';
import { gridOf } from '../field/grid';
import { fitPollutantField, type StationNetwork } from '../field/network';
import type { Gains } from '../learner/gains';
import { evidenceOf, pointsOf } from './correction/evidence';
import { fitCorrection } from './correction/fit';
import { surveySources, walkSources } from './correction/sources';
import { fitDrift } from './drift';
import { patternOf, type StreetModel } from './pattern';
import { districtAt, likenessToNo2, roadShareAt } from './share';
import { anchorsOf, sitingOf, type Siting } from './siting';

export const FROM_MAP_ALONE: StreetModel = {
  fitted: false,
  anchors: [0, 1],
  drift: 0,
  sitings: {},
  corrections: {},
};

/** What each structure of NO₂'s residual is first taken to vary by, in the units of a surprise: a tenth of the air. */
const USUAL_DEVIATION = 0.05;
/** Even a pollutant that traffic hardly touches has other local sources. */
const LEAST_LIKENESS = 0.4;

/** A pollutant that only surveys measured gets one imagined general station, with their level at all times. */
export function withSurveysAsStation(network: StationNetwork, data: AirData): StationNetwork {
  const pollutants = { ...network.pollutants };
  for (const pollutant of POLLUTANTS.filter((name) => !pollutants[name])) {
    const findings = surveySources(pollutant, data).flatMap((source) => source.findings);
    if (!findings.length) continue;
    const { lat, lon, streets } = pointsOf(findings, data);
    const share = mean(findings, (_, row) => roadShareAt(streets, row)) ?? 0;
    const level =
      mean(findings, ({ value }) => value)! / (1 + POLLUTANT_TABLE[pollutant].trafficShare * share);
    const grid = gridOf(network.frame, {
      sites: [{ id: '', name: '', kind: 'general', lat: mean(lat)!, lon: mean(lon)! }],
      site: Uint32Array.of(0),
      time: Float64Array.of(network.frame.phase),
      value: Float32Array.of(level),
    })!;
    pollutants[pollutant] = { ...fitPollutantField(network.frame, pollutant, grid), fromSurvey: true };
  }
  return { ...network, pollutants };
}

/** That imagined station stands in the surveys' usual district. */
function surveySiting(pollutant: Pollutant, data: AirData): Siting {
  const { lat, streets } = pointsOf(
    surveySources(pollutant, data).flatMap((source) => source.findings),
    data,
  );
  const district = mean(lat, (_, row) => districtAt(streets, row));
  return district === undefined ? [] : [{ x: 0, y: 0, district }];
}

/** `walked` has the sensors' gains for each pollutant whose walks are to be learnt from. */
export function fitStreetModel(
  network: StationNetwork,
  data: AirData,
  walked: Partial<Record<Pollutant, Gains>> = {},
): StreetModel {
  const sitings = mapValues(network.pollutants, ({ field, fromSurvey }, pollutant) =>
    fromSurvey ? surveySiting(pollutant, data) : sitingOf(pollutant, field, data),
  );
  const prior: StreetModel = {
    fitted: true,
    anchors: anchorsOf(data),
    drift: fitDrift(network, data),
    sitings,
    corrections: {},
  };
  const corrections: StreetModel['corrections'] = {};
  for (const pollutant of POLLUTANTS.filter((name) => network.pollutants[name])) {
    const gains = walked[pollutant];
    const sources = [
      ...surveySources(pollutant, data),
      ...(gains ? walkSources(pollutant, data, gains) : []),
    ];
    if (!sources.length) continue;
    const evidence = evidenceOf(sources, data, (points) => {
      const { lattice, pollutants } = patternOf({ network, street: prior }, points);
      const { expected, levels } = pollutants[pollutant]!;
      return { value: expected, background: lattice.read(levels.general) };
    });
    const deviation = USUAL_DEVIATION * Math.max(LEAST_LIKENESS, Math.abs(likenessToNo2(pollutant)));
    corrections[pollutant] = fitCorrection(evidence, network.frame.plane, deviation ** 2);
  }
  return { ...prior, corrections };
}
