// Natural Earth's land at 1:50 million, which is in the public domain.
import { geoEquirectangular, geoStream, polygonArea } from 'd3';
import type { FeatureCollection, MultiPolygon } from 'geojson';
import { feature } from 'topojson-client';
import type { LonLat } from '../core/geo';

type Topology = Parameters<typeof feature>[0];

/** The land is drawn on a sphere, so for a flat map its rings must be cut where they cross the date line. */
function flatRings(land: FeatureCollection<MultiPolygon>): LonLat[][] {
  const rings: LonLat[][] = [];
  const inDegrees = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .precision(0);
  const stream = inDegrees.stream({
    polygonStart: () => {},
    lineStart: () => rings.push([]),
    point: (x, y) => rings.at(-1)!.push([x, -y]),
    lineEnd: () => rings.at(-1)!.push(rings.at(-1)![0]),
    polygonEnd: () => {},
  });
  geoStream(land, stream);
  return rings;
}

/** The continents and islands, and the sea that lies within one of them. */
export async function worldShores(): Promise<Record<'land' | 'lakes', LonLat[][]>> {
  const { default: text } = await import('world-atlas/land-50m.json?raw');
  const topology = JSON.parse(text) as Topology;
  const rings = flatRings(feature(topology, topology.objects.land) as FeatureCollection<MultiPolygon>);
  return {
    land: rings.filter((ring) => polygonArea(ring) > 0),
    lakes: rings.filter((ring) => polygonArea(ring) < 0),
  };
}
