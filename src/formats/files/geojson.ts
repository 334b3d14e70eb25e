import type { Feature, Geometry } from 'geojson';
import { linesOf } from '../../core/geo';
import { surveySheet } from '../survey/features';
import type { Sheet } from '../table/sheet';
import { tracksOrPoints, type Track } from './tracks';

type AnyFeature = Feature<Geometry | null>;

/** GeoJSON has no times of its own. Writers put a list beside a line, or add a fourth coordinate. */
function trackOf({ geometry, properties }: AnyFeature): Track {
  const points = linesOf(geometry).flat();
  const lists = Object.entries<unknown>({ ...properties, ...properties?.coordinateProperties }).flatMap(
    ([key, list]): [string, unknown[]][] =>
      Array.isArray(list) && list.flat().length === points.length
        ? [[/^(?:coord)?times?$|^timestamps?$/i.test(key) ? 'time' : key, list.flat()]]
        : [],
  );
  const fixes = points.map(([lon, lat, altitude, time], at) => ({
    time,
    lat,
    lon,
    altitude,
    ...Object.fromEntries(lists.map(([key, list]) => [key, list[at]])),
  }));
  return { name: typeof properties?.name === 'string' ? properties.name : undefined, fixes };
}

/** Lines are tracks, and a point's properties are its columns. */
export function featureSheet(name: string, features: readonly AnyFeature[]): Sheet {
  const survey = surveySheet(name, features);
  if (survey) return survey;
  const tracks = features.filter(({ geometry }) => linesOf(geometry).length).map(trackOf);
  const points = features.flatMap(({ geometry, properties }) =>
    geometry?.type === 'Point'
      ? [{ ...properties, lat: geometry.coordinates[1], lon: geometry.coordinates[0] }]
      : [],
  );
  return tracksOrPoints(name, 'GeoJSON', { tracks, points });
}
