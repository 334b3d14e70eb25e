import type { Layer } from '@deck.gl/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { memoise } from '../../core/memo';
import { useText } from '../state/preferences';
import { Callout } from '../ui/callout';
import { addDeck, type DeckKit, type Picked } from './deck';
import type { Level } from './levels';
import { usePointer, type PointerHandlers } from './pointer';
import { useMapStore, useStyledMap } from './store';
import { mapText } from './text';

export type DeckLayers = (kit: DeckKit) => (Layer | false | undefined)[];

interface DeckLayerProps extends PointerHandlers<Picked> {
  /** Unique among what is on the map. */
  id: string;
  level: Level;
  /**
   * From the bottom up; those marked `pickable` answer the pointer. Keep its identity (`useCallback`), since a new
   * function redraws the map, and that of each layer's `data`, since new data is sent to the graphics card again.
   */
  layers: DeckLayers;
}

const deckOn = memoise(addDeck);

/** Draws with deck.gl for as long as it is rendered, from anywhere in a view. The first one loads the library. */
export function DeckLayer({ id, level, layers, ...handlers }: DeckLayerProps): ReactNode {
  const t = useText();
  const styled = useStyledMap();
  const map = useMapStore((state) => state.map);
  const deck = useMapStore((state) => state.deck);
  const restarts = useMapStore((state) => state.restarts);
  // Backstage too, so that the library is there when the view comes on stage.
  const { error } = useQuery({
    queryKey: ['deck', restarts],
    queryFn: map
      ? async () => {
          const added = await deckOn(map);
          if (useMapStore.getState().map === map) useMapStore.setState({ deck: added });
          return true;
        }
      : skipToken,
  });

  useEffect(() => {
    if (!styled || !deck) return;
    const made = layers(deck.kit).filter((layer) => !!layer);
    deck.show(id, level, made);
  }, [styled, deck, id, level, layers]);

  useEffect(() => {
    if (!styled || !deck) return undefined;
    // A map that has been taken down has nothing left to hide.
    return () => {
      if (useMapStore.getState().deck === deck) deck.hide(id);
    };
  }, [styled, deck, id]);

  usePointer(id, handlers);

  return error && <Callout>{t(mapText.unavailable)}</Callout>;
}
