import type { ExpressionSpecification, FilterSpecification } from 'maplibre-gl';

/** The layers of the OpenMapTiles schema that are drawn. In GeoJSON each feature names its own as `kind`. */
type Kind =
  | 'landcover'
  | 'water'
  | 'waterway'
  | 'building'
  | 'transportation'
  | 'transportation_name'
  | 'water_name'
  | 'place'
  | 'poi';

export const SOURCE = 'basemap';

/** Gives a style layer the features of one kind that meet every condition. */
export type LayerSelector = (
  kind: Kind,
  ...conditions: ExpressionSpecification[]
) => { source: string; 'source-layer'?: string; filter: FilterSpecification };

export const fromTiles: LayerSelector = (kind, ...conditions) => ({
  source: SOURCE,
  'source-layer': kind,
  filter: ['all', ...conditions],
});

/** A street carries its own name in GeoJSON, where tiles hold it twice. */
export const fromGeoJson: LayerSelector = (kind, ...conditions) => ({
  source: SOURCE,
  filter: [
    'all',
    ['==', ['get', 'kind'], kind === 'transportation_name' ? 'transportation' : kind],
    ...conditions,
  ],
});

export const ofClass = (...classes: string[]): ExpressionSpecification => [
  'match',
  ['get', 'class'],
  classes,
  true,
  false,
];

/** A sketch holds only what is worth showing, so its details can appear from further away than a survey's. */
export const IS_SKETCHED: ExpressionSpecification = ['has', 'kind'];

/** What people find their bearings by. */
export const IS_MAIN: ExpressionSpecification = ['has', 'main'];

export const fromZoom = (zoom: number): ExpressionSpecification => ['>=', ['zoom'], zoom];

/** Takes zooms and values in turn. */
export const byZoom = (...stops: (number | ExpressionSpecification)[]): ExpressionSpecification =>
  ['interpolate', ['exponential', 1.5], ['zoom'], ...stops] as ExpressionSpecification;
