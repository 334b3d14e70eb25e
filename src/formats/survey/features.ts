import type { Feature, Geometry } from 'geojson';
import { sheetOfRecords } from '../table/records';
import type { Sheet } from '../table/sheet';
import { namesPollutant } from './recognise';
import { shapeText } from './shapes';

/** Lines or areas that each have one concentration, as rows. Undefined for points alone, and for tracks. */
export function surveySheet(name: string, features: readonly Feature<Geometry | null>[]): Sheet | undefined {
  const isTrack = ({ properties }: Feature<Geometry | null>): boolean =>
    Object.keys(properties ?? {}).some((key) => /^coord(?:Times|inateProperties)$|^times$/.test(key));
  const shaped = features.filter(({ geometry }) => geometry && geometry.type !== 'Point');
  const keys = new Set(
    shaped.flatMap(({ properties }) =>
      Object.keys(properties ?? {}).filter((key) => !Array.isArray(properties![key])),
    ),
  );
  if (shaped.some(isTrack) || ![...keys].some(namesPollutant)) return undefined;
  return sheetOfRecords(
    { name, format: /\.shp$/i.test(name) ? 'Shapefile' : 'GeoJSON' },
    features.map(({ geometry, properties }) => ({ ...properties, geometry: shapeText(geometry) })),
  );
}
