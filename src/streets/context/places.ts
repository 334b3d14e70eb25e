import { boundsOfPositions, centreOf, planeAt, toX, toY, type Position } from '../../core/geo';
import { indexPositions } from '../../core/point-index';
import type { Progress } from '../../core/progress';
import type { StreetPoints } from '../../core/streets';
import { samplesOf, type SurveyTable } from '../../core/survey';
import type { StreetMap } from '../map';
import { isSmallMap } from '../tiles/needed';
import { streetContextAround } from './around';

/** So many stations around a point make up nearly all of its estimate. */
const NEAR_STATIONS = 8;

export interface StudyPlaces {
  stations: readonly Position[];
  surveys: readonly SurveyTable[];
  /** Points that will be asked about. */
  at?: readonly Position[];
  /** Other positions whose stations matter, such as the ends of trips. */
  near?: readonly Position[];
}

function stationsNear(stations: readonly Position[], points: readonly Position[]): Position[] {
  const bounds = boundsOfPositions(stations);
  if (!bounds) return [];
  const plane = planeAt(centreOf(bounds));
  const index = indexPositions(plane, stations);
  const squares = new Map(points.map((at) => [`${at.lat.toFixed(2)} ${at.lon.toFixed(2)}`, at]));
  const near = [...squares.values()].flatMap(({ lat, lon }) =>
    index.neighbors(toX(plane, lon), toY(plane, lat), NEAR_STATIONS),
  );
  return [...new Set(near)].map((site) => stations[site]);
}

/** The streets at a study's surveys and stations. A country's network would take all of a large map, so only the stations that matter are looked up there. */
export async function describePlaces(
  map: StreetMap,
  { stations, surveys, at = [], near = [] }: StudyPlaces,
  progress?: Progress,
): Promise<StreetPoints> {
  const placed = stations.filter(({ lat, lon }) => Number.isFinite(lat + lon));
  const wanted = [...surveys.flatMap(samplesOf), ...at];
  const whole = 'graph' in map || isSmallMap(map.tiles.bounds);
  const places = wanted.concat(whole ? placed : stationsNear(placed, [...wanted, ...near]));
  const [lat, lon] = (['lat', 'lon'] as const).map((axis) =>
    Float64Array.from(places, (place) => place[axis]),
  );
  return { lat, lon, streets: await streetContextAround(map, { lat, lon }, progress) };
}
