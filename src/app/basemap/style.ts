import type { FeatureCollection } from 'geojson';
import type {
  LayerSpecification,
  SourceSpecification,
  StyleSpecification,
  VectorSourceSpecification,
} from 'maplibre-gl';
import type { Position } from '../../core/geo';
import type { Language } from '../../core/messages';
import type { StreetLine } from '../../core/streets';
import type { Theme } from '../state/preferences';
import { collection, lineFeature } from '../map/features';
import { graticule, graticuleLayers } from './graticule';
import { labelLayers } from './labels';
import { PALETTES } from './palette';
import { fromGeoJson, fromTiles, SOURCE, type LayerSelector } from './schema';
import { shapeLayers } from './shapes';
import { basemapText } from './text';

export interface BasemapLook {
  theme: Theme;
  language: Language;
}

function styleOf(
  source: SourceSpecification,
  layers: LayerSpecification[],
  theme: Theme,
): StyleSpecification {
  const ground: LayerSpecification = {
    id: 'ground',
    type: 'background',
    paint: { 'background-color': PALETTES[theme].ground },
  };
  return { version: 8, sources: { [SOURCE]: source }, layers: [ground, ...layers] };
}

function streetMap(
  source: SourceSpecification,
  select: LayerSelector,
  { theme, language }: BasemapLook,
): StyleSpecification {
  const palette = PALETTES[theme];
  return styleOf(source, [...shapeLayers(select, palette), ...labelLayers(select, palette, language)], theme);
}

/** Surveyed streets, from tiles in the OpenMapTiles schema. */
export function tileStyle(source: VectorSourceSpecification, look: BasemapLook): StyleSpecification {
  return streetMap(source, fromTiles, look);
}

export function sketchStyle(data: FeatureCollection, look: BasemapLook): StyleSpecification {
  return streetMap(
    { type: 'geojson', data, attribution: basemapText.sketch[look.language] },
    fromGeoJson,
    look,
  );
}

/** The streets that a study brings with it, and nothing else. */
export function linesStyle(lines: StreetLine[], look: BasemapLook): StyleSpecification {
  const features = lines.map(({ points, roadClass, structure, name }) =>
    lineFeature(points, {
      kind: 'transportation',
      class: roadClass,
      brunnel: structure,
      'name:en': name?.en,
      'name:ja': name?.ja,
    }),
  );
  return streetMap({ type: 'geojson', data: collection(features) }, fromGeoJson, look);
}

/** Bare ground, for a place of which there is no map. */
export function plainStyle(middle: Position, { theme, language }: BasemapLook): StyleSpecification {
  const source = {
    type: 'geojson',
    data: collection(graticule(middle)),
    attribution: basemapText.none[language],
  } as const;
  return styleOf(source, graticuleLayers(PALETTES[theme]), theme);
}
