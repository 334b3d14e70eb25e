import { useEffect, type ReactNode } from 'react';
import { useMap, useMapStore } from '../map/store';
import { useStreetSource } from '../streets/use-street-source';
import { Coast } from './coast';
import { useBasemap } from './use-basemap';

/** Gives the map the style that suits the open study. */
export function Basemap(): ReactNode {
  const map = useMap();
  const style = useBasemap();
  const { source } = useStreetSource();
  useEffect(() => {
    if (!map || !style) return;
    useMapStore.setState({ styled: undefined });
    map.setStyle(style, { diff: false });
  }, [map, style]);
  return source?.kind !== 'online' && <Coast mapped={source !== undefined} />;
}
