import type { Map as MapLibreMap } from 'maplibre-gl';
import { useEffect } from 'react';
import { numbersParam } from '../state/param-kinds';
import { getParam, setParam, useParams } from '../state/params';
import { useMap, useMapStore } from './store';

/** The pitch and bearing of a tilted map, once the user has turned it. */
const angleParam = numbersParam('angle', 2);

const USUAL_PITCH = 55;
/** Any flatter and the horizon comes into sight, with all that lies before it. */
const MOST_PITCH = 60;

/** Turning the map would cut short a move that a link or a view has just begun. */
function whenStill(map: MapLibreMap, turn: () => void): () => void {
  const attempt = (): void => {
    if (map.isMoving()) return;
    map.off('moveend', attempt);
    turn();
  };
  map.on('moveend', attempt);
  attempt();
  return () => void map.off('moveend', attempt);
}

let cancelTurn: (() => void) | undefined;

function setTilted(map: MapLibreMap, tilted: boolean): void {
  cancelTurn?.();
  map.dragRotate[tilted ? 'enable' : 'disable']();
  for (const hands of [map.touchZoomRotate, map.keyboard])
    hands[tilted ? 'enableRotation' : 'disableRotation']();
  cancelTurn = whenStill(map, () => {
    const [pitch, bearing] = tilted ? (getParam(angleParam) ?? [USUAL_PITCH, 0]) : [0, 0];
    map.setMaxPitch(tilted ? MOST_PITCH : 0).jumpTo({ pitch, bearing });
  });
}

/** Tilts the map, and lets the user turn it, for as long as it is wanted. Otherwise the map is flat with north up. */
export function useTilt(wanted: boolean): void {
  const map = useMap();
  const restores = useParams((state) => state.restores);
  useEffect(() => {
    if (!map || !wanted) return undefined;
    setTilted(map, true);
    const turns = map.on('moveend', ({ originalEvent }) => {
      if (originalEvent) setParam(angleParam, [map.getPitch(), map.getBearing()].map(Math.round));
    });
    return () => {
      turns.unsubscribe();
      if (useMapStore.getState().map === map) setTilted(map, false);
    };
  }, [map, wanted, restores]);
}
