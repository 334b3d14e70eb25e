import type { LayerSpecification, Map as MapLibreMap, SourceSpecification } from 'maplibre-gl';
import { useMapStore } from './store';

/** From the bottom up. The basemap's shapes lie between `tint` and `surface`, and its labels between `line` and `point`. */
const LEVELS = ['ground', 'tint', 'surface', 'area', 'line', 'point', 'top'] as const;
export type Level = (typeof LEVELS)[number];

export const ceilingOf = (level: Level): string => `ceiling-${level}`;

/** Adds a hidden layer on top of each level, so that views can add theirs in any order. */
export function addLevels(map: MapLibreMap): void {
  const [, firstShape, ...others] = map.getLayersOrder();
  const firstLabel = others.find((id) => map.getLayer(id)?.type === 'symbol');
  for (const [height, level] of LEVELS.entries()) {
    const before =
      height <= LEVELS.indexOf('tint')
        ? firstShape
        : height <= LEVELS.indexOf('line')
          ? firstLabel
          : undefined;
    map.addLayer({ id: ceilingOf(level), type: 'background', layout: { visibility: 'none' } }, before);
  }
}

type WithoutIdentity<Layer> = Layer extends { source: string } ? Omit<Layer, 'id' | 'source'> : never;

/** A MapLibre layer without `id` and `source`. */
export type LayerLook = WithoutIdentity<LayerSpecification>;

const layerId = (source: string, index: number): string => `${source}-${index}`;

export interface Drawing {
  id: string;
  level: Level;
  source: SourceSpecification;
  layers: readonly LayerLook[];
}

/** Adds a source with its layers, and gives the function that takes them away. */
export function draw(styled: { map: MapLibreMap }, { id, level, source, layers }: Drawing): () => void {
  const { map } = styled;
  map.addSource(id, source);
  for (const [index, look] of layers.entries()) {
    map.addLayer({ ...look, id: layerId(id, index), source: id } as LayerSpecification, ceilingOf(level));
  }
  return () => {
    // A new style has already taken everything away.
    if (useMapStore.getState().styled !== styled) return;
    for (const index of layers.keys()) map.removeLayer(layerId(id, index));
    map.removeSource(id);
  };
}
