import type { Map as MapLibreMap } from 'maplibre-gl';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Bounds } from '../../core/geo';
import { useOnStage } from '../state/params';
import type { Deck } from './deck';

/** What the map shows, updated when it comes to rest. */
export interface Viewport {
  bounds: Bounds;
  zoom: number;
}

interface MapState {
  /** Absent where the browser cannot draw a map. */
  map?: MapLibreMap;
  /** A new value each time a style has loaded; absent while one is loading, when layers cannot be added. */
  styled?: { map: MapLibreMap };
  /** There once a view has asked for it. */
  deck?: Deck;
  /** How many times the graphics context was lost and the map made anew. */
  restarts: number;
  viewport?: Viewport;
  tooltip?: { x: number; y: number; content: ReactNode };
}

export const useMapStore = create<MapState>(() => ({ restarts: 0 }));

export function useMap(): MapLibreMap | undefined {
  const onStage = useOnStage();
  return useMapStore((state) => (onStage ? state.map : undefined));
}

/** The map once layers can be added to it. */
export function useStyledMap(): MapState['styled'] {
  const onStage = useOnStage();
  return useMapStore((state) => (onStage ? state.styled : undefined));
}

export const useViewport = (): Viewport | undefined => useMapStore((state) => state.viewport);
