// `import { … } from 'kazemichi'`: the domains' front doors, with plain values in and out.
import { airDataOf, beyondReach, cautionNames, fitAirModel, predictAtAnyTime } from '../air';
import { memoise } from '../core/memo';
import { isPollutant } from '../core/pollutants';
import { mapValues } from '../core/records';
import { importFiles, isStudyFile, unitNamed, type Source } from '../formats';
import { bestCalibrations, calibrationNotes, flagNotes, readingsOf } from '../measurements';
import { DEFAULT_TRAVELLER, lastMeasuredHour, MODES, Router, wordPlan } from '../routing';
import { estimateSegments } from '../segments';
import { graphOf, openStreetFile, tilesAround, type StreetGraph } from '../streets';
import { graphIn, inEnglish, measurementsOf, newCampaign, newStreets } from './handles';
import type * as Api from './types.js';

export type * from './types.js';

const sourceOf = (file: Api.InputFile): Source => ('data' in file ? file : { name: file.name, data: file });
const blobOf = ({ data }: Source): Blob => new Blob([data as BlobPart]);

/** Reads stations, traces and surveys in any format that the app imports, or one exported study. */
export async function readFiles(
  files: readonly Api.InputFile[],
  { zone, gasUnit }: Api.ReadOptions = {},
): Promise<Api.Campaign> {
  const sources = files.map(sourceOf);
  if (sources.length === 1 && (await isStudyFile(sources[0]))) {
    const { unpackStudy } = await import('../storage');
    const study = await unpackStudy(blobOf(sources[0]));
    return newCampaign(study, inEnglish(flagNotes(readingsOf(study).flags)), study.origin === 'simulated');
  }
  if (gasUnit && !unitNamed(gasUnit)) throw new RangeError(`"${gasUnit}" is not a known unit.`);
  const read = await importFiles(sources, { zone, gasUnit: gasUnit && unitNamed(gasUnit) });
  return newCampaign(read, inEnglish(read.notes), read.simulated);
}

/** Reads GeoJSON, an .osm.pbf or PMTiles. Of PMTiles, `area` (west, south, east, north) chooses the part. */
export async function readStreets(
  file: Api.InputFile,
  area?: [number, number, number, number],
): Promise<Api.Streets> {
  const map = await openStreetFile(file.name, blobOf(sourceOf(file)));
  return newStreets(file.name, await graphOf(map, area && tilesAround(area)));
}

/** The campaign with each sensor calibrated against the station that it stood beside or passed. */
export function calibrate(campaign: Api.Campaign): Api.Campaign {
  const { imports, edits, zone } = measurementsOf(campaign);
  const choices = bestCalibrations({ imports, edits, zone });
  const added = choices.flatMap(({ calibration, ...edit }) => (calibration ? { ...edit, calibration } : []));
  const notes = [...campaign.notes, ...inEnglish(calibrationNotes(choices))];
  return newCampaign({ imports, edits: [...edits, ...added], zone }, notes, campaign.simulated);
}

function checkPlace({ lat, lon, time }: Api.Point & { time?: Date }): void {
  if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 180))
    throw new RangeError(`${lat}, ${lon} is no latitude and longitude.`);
  if (time !== undefined && Number.isNaN(Number(time))) throw new TypeError('A time has to be a valid Date.');
}

const NO_STREETS = {};

const fitted = memoise((campaign: Api.Campaign) =>
  memoise((streets: Api.Streets | typeof NO_STREETS) => {
    const graph = streets === NO_STREETS ? undefined : graphIn(streets as Api.Streets);
    const data = airDataOf({ ...readingsOf(measurementsOf(campaign)), graph });
    return { data, model: fitAirModel(data) };
  }),
);

/** The ambient air at each place. Without a time it is the long-term mean. */
export function predict(
  campaign: Api.Campaign,
  places: readonly (Api.Point & { time?: Date })[],
  streets?: Api.Streets,
): Api.Prediction[] {
  places.forEach(checkPlace);
  const { data, model } = fitted(campaign)(streets ?? NO_STREETS);
  const [lat, lon] = (['lat', 'lon'] as const).map((axis) =>
    Float64Array.from(places, (place) => place[axis]),
  );
  const time = Float64Array.from(places, (place) => Number(place.time));
  const queries = { time, lat, lon, streets: data.streetContext?.(lat, lon) };
  const [estimates, beyond] = [predictAtAnyTime(model, queries), beyondReach(model, data, queries)];
  return places.map((_, row) => ({
    air: beyond[row]
      ? {}
      : mapValues(estimates, ({ value, low, high }) => ({
          value: value[row],
          low: low[row],
          high: high[row],
        })),
    cautions: cautionNames(estimates, row),
  }));
}

/** The street map of one pollutant from the traces. Without streets, the segments are 50 m squares. */
export function segments(
  campaign: Api.Campaign,
  pollutant: string,
  streets?: Api.Streets,
): Api.StreetSegment[] {
  const { traces, stations, zone } = readingsOf(measurementsOf(campaign));
  const values = isPollutant(pollutant) && traces.values[pollutant];
  if (!values) throw new RangeError(`The traces hold no pollutant named "${pollutant}".`);
  const request = { traces, stations, zone, values, stationValues: stations.values[pollutant] };
  return estimateSegments({ ...request, graph: streets && graphIn(streets) }).segments.map(
    ({ name, line, passes, days, value, excess, low, high }) => ({
      name: name?.en,
      line,
      passes,
      days,
      value,
      excess: { value: excess, low, high },
    }),
  );
}

const routerOn = memoise((graph: StreetGraph) => new Router(graph));

/** Up to four routes for a trip, or three round trips. */
export function route(campaign: Api.Campaign, trip: Api.Trip, streets: Api.Streets): Api.SuggestedRoute[] {
  const { from, to, mode = DEFAULT_TRAVELLER.mode } = trip;
  const ends = 'metres' in to ? { from, to: from, loop: to.metres } : { from, to };
  [{ ...from, time: trip.time }, ends.to].forEach(checkPlace);
  if (!MODES.includes(mode)) throw new RangeError(`The mode is one of ${MODES.join(', ')}.`);
  const { data, model } = fitted(campaign)(streets);
  const time = Number(trip.time ?? lastMeasuredHour(data) ?? Date.now());
  const plan = routerOn(graphIn(streets)).plan({ ...DEFAULT_TRAVELLER, ...data, ...ends, mode, time, model });
  const { routes, noAir, cautions } = wordPlan(plan);
  return plan.suggestions.map(({ roles, line, metres, seconds, doses }, index) => ({
    roles,
    recommended: index === plan.recommended,
    line,
    metres,
    minutes: seconds / 60,
    doses,
    summary: inEnglish([routes[index].sentence, routes[index].sureness, noAir, ...cautions]).join(' '),
  }));
}
