import type { Feature, Geometry } from 'geojson';

const FEATURES_PER_PART = 20_000;

type Features = Iterable<Feature<Geometry | null>>;

/** The text of a FeatureCollection, in which each feature of a simulated study says so. */
export function geoJsonParts(features: Features, simulated: boolean): string[] {
  const parts: string[] = [];
  let lines: string[] = [];
  for (const feature of features) {
    // A million features would be too long for one string.
    if (lines.length === FEATURES_PER_PART) {
      parts.push(`${lines.join(',\n')},\n`);
      lines = [];
    }
    lines.push(
      JSON.stringify(simulated ? { ...feature, properties: { ...feature.properties, simulated } } : feature),
    );
  }
  return ['{"type":"FeatureCollection","features":[\n', ...parts, lines.join(',\n'), '\n]}\n'];
}

export function geoJsonFile(features: Features, simulated: boolean): Blob {
  return new Blob(geoJsonParts(features, simulated), { type: 'application/geo+json' });
}
