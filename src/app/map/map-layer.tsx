import type { GeoJSON } from 'geojson';
import type { GeoJSONSource, SourceSpecification } from 'maplibre-gl';
import { useEffect } from 'react';
import { draw, type Drawing, type LayerLook, type Level } from './levels';
import { usePointer, type PointerHandlers } from './pointer';
import { useStyledMap } from './store';

interface MapLayerProps extends PointerHandlers {
  /** Unique among what is on the map. */
  id: string;
  level: Level;
  /** Keep its identity (`useMemo`): a new object is sent to the map again. */
  data?: GeoJSON;
  /** For tiles, in place of `data`. */
  source?: SourceSpecification;
  layers: readonly LayerLook[];
}

const EMPTY: SourceSpecification = { type: 'geojson', data: { type: 'FeatureCollection', features: [] } };

/** Draws on the one map for as long as it is rendered, from anywhere in a view. */
export function MapLayer({ id, level, data, source = EMPTY, layers, ...handlers }: MapLayerProps): null {
  const styled = useStyledMap();
  // Compared by content, so that callers can write their layers inline.
  const drawing = JSON.stringify({ id, level, source, layers } satisfies Drawing);

  useEffect(() => styled && draw(styled, JSON.parse(drawing) as Drawing), [styled, drawing]);

  useEffect(() => {
    const drawn = styled?.map.getSource<GeoJSONSource>(id);
    if (drawn?.type === 'geojson') void drawn.setData(data ?? { type: 'FeatureCollection', features: [] });
  }, [styled, drawing, id, data]);

  usePointer(id, handlers);

  return null;
}
