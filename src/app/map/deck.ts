import type { Layer } from '@deck.gl/core';
import type { Map as MapLibreMap } from 'maplibre-gl';
import type * as Kit from './deck-kit';
import { ceilingOf, type Level } from './levels';

export type DeckKit = typeof Kit;

/** What is under the pointer: the `id` that a layer was given, and the index in its data. */
export type Picked = { layer: string; index: number };

/** deck.gl, drawing in the map's own canvas between the map's own layers. */
export interface Deck {
  kit: DeckKit;
  /** Replaces what an owner has on the map. Within a level, the owner that came last lies on top. */
  show: (owner: string, level: Level, layers: Layer[]) => void;
  hide: (owner: string) => void;
  pick: (
    x: number,
    y: number,
    radius: number,
  ) => { owner: string; below: string; picked: Picked } | undefined;
}

type Placed = Layer<{ beforeId: string; owner: string; name: string }>;

export async function addDeck(map: MapLibreMap): Promise<Deck> {
  const kit = await import('./deck-kit');
  const overlay = await new Promise<Kit.MapLibreOverlay>((resolve, reject) => {
    const added = new kit.MapLibreOverlay({
      interleaved: true,
      // Flat layers lie in the order in which they are given. One that stands up turns depth on for itself.
      parameters: { depthCompare: 'always', depthWriteEnabled: false },
      getCursor: () => map.getCanvas().style.cursor,
      onLoad: () => resolve(added),
      onError: (error) => {
        reject(error);
        // A lost context is mended by making the map anew.
        if (!map.getCanvas().getContext('webgl2')?.isContextLost()) reportError(error);
      },
    });
    map.addControl(added);
  });

  const shown = new Map<string, Layer[]>();
  const update = (): void => {
    overlay.setProps({ layers: [...shown.values()] });
    delete map.getContainer().dataset.idle;
    map.triggerRepaint();
  };
  return {
    kit,
    show: (owner, level, layers) => {
      const place = (layer: Layer): Layer =>
        (layer as Placed).clone({
          id: `${owner}/${layer.id}`,
          beforeId: ceilingOf(level),
          owner,
          name: layer.id,
        });
      shown.set(owner, layers.map(place));
      update();
    },
    hide: (owner) => {
      shown.delete(owner);
      update();
    },
    pick: (x, y, radius) => {
      const found = shown.size ? overlay.pickObject({ x, y, radius }) : undefined;
      if (!found) return undefined;
      const { owner, name, beforeId } = (found.layer as Placed).props;
      return { owner, below: beforeId, picked: { layer: name, index: found.index } };
    },
  };
}
