import { Marker, type PositionAnchor } from 'maplibre-gl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Position } from '../../core/geo';
import { useMap } from './store';

interface MapMarkerProps {
  at: Position;
  anchor?: PositionAnchor;
  /** Makes it draggable, and is called all through a drag. */
  onDrag?: (to: Position) => void;
  children: ReactNode;
}

/** Pins some of the page to a place. It suits a handful of things; use a layer for more. */
export function MapMarker({ at, anchor, onDrag, children }: MapMarkerProps): ReactNode {
  const map = useMap();
  const [marker] = useState(() => new Marker({ element: document.createElement('div'), anchor }));
  const dragged = useEffectEvent(() =>
    onDrag?.({ lat: marker.getLngLat().lat, lon: marker.getLngLat().lng }),
  );
  const draggable = Boolean(onDrag);

  useEffect(() => void marker.setLngLat([at.lon, at.lat]), [marker, at.lon, at.lat]);

  useEffect(() => {
    if (!map) return undefined;
    marker.setDraggable(draggable).addTo(map);
    const drags = marker.on('drag', () => dragged());
    return () => {
      drags.unsubscribe();
      marker.remove();
    };
  }, [map, marker, draggable]);

  return createPortal(children, marker.getElement());
}
