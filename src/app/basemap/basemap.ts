import { useEffect } from 'react';
import { useMap, useMapStore } from '../map/store';
import { useBasemap } from './use-basemap';

/** Gives the map the style that suits the open study. */
export function Basemap(): null {
  const map = useMap();
  const style = useBasemap();
  useEffect(() => {
    if (!map || !style) return;
    useMapStore.setState({ styled: undefined });
    map.setStyle(style, { diff: false });
  }, [map, style]);
  return null;
}
