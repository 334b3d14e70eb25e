import * as z from 'zod/mini';
import type { LonLat } from '../../core/geo';
import type { Hazard } from '../../core/hazard';
import { Problem } from '../../core/problem';
import { text } from './text';

const degrees = (limit: number): z.ZodMiniNumber => z.number().check(z.gte(-limit), z.lte(limit));
const rings = z.array(z.array(z.tuple([degrees(180), degrees(90)], z.number())).check(z.minLength(3)));
const geometry = z.union([
  z.object({ type: z.literal('Polygon'), coordinates: rings }),
  z.object({ type: z.literal('MultiPolygon'), coordinates: z.array(rings) }),
]);
const feature = z.object({
  geometry,
  properties: z.nullish(z.object({ severity: z.optional(z.unknown()), simulated: z.optional(z.unknown()) })),
});
const geoJson = z.union([z.object({ features: z.array(feature) }), feature, geometry]);

function featuresIn(json: string, path: string): z.infer<typeof feature>[] {
  try {
    const read = geoJson.parse(JSON.parse(json));
    return 'features' in read ? read.features : ['geometry' in read ? read : { geometry: read }];
  } catch {
    throw new Problem(text.noPolygons, { path });
  }
}

/** Each polygon of a GeoJSON file. It is closed, unless its `severity` property is `suspected`. */
export function readHazards(
  json: string,
  { path, cause }: { path: string; cause: Hazard['cause'] },
): { hazards: Hazard[]; simulated: boolean } {
  const features = featuresIn(json, path);
  const hazards = features.flatMap(({ geometry: shape, properties }, i): Hazard[] =>
    (shape.type === 'Polygon' ? [shape.coordinates] : shape.coordinates).map((polygon) => ({
      id: `${cause}-${i}`,
      cause,
      severity: properties?.severity === 'suspected' ? 'suspected' : 'closed',
      rings: polygon.map((ring) => ring.map(([lon, lat]): LonLat => [lon, lat])),
    })),
  );
  return { hazards, simulated: features.some(({ properties }) => properties?.simulated === true) };
}
