import type { Feature, FeatureCollection, GeoJsonProperties, LineString, Point, Polygon } from 'geojson';
import type { LonLat, Position } from '../../core/geo';

export function pointFeature({ lat, lon }: Position, properties: GeoJsonProperties = {}): Feature<Point> {
  return { type: 'Feature', properties, geometry: { type: 'Point', coordinates: [lon, lat] } };
}

export function lineFeature(coordinates: LonLat[], properties: GeoJsonProperties = {}): Feature<LineString> {
  return { type: 'Feature', properties, geometry: { type: 'LineString', coordinates } };
}

export function polygonFeature(
  coordinates: LonLat[][],
  properties: GeoJsonProperties = {},
): Feature<Polygon> {
  return { type: 'Feature', properties, geometry: { type: 'Polygon', coordinates } };
}

export function collection(features: Feature[]): FeatureCollection {
  return { type: 'FeatureCollection', features };
}
