import type { Coordinates, ImageSource } from 'maplibre-gl';
import { useEffect } from 'react';
import type { Bounds } from '../../core/geo';
import { draw, type LayerLook, type Level } from './levels';
import { useStyledMap } from './store';

interface MapImageProps {
  id: string;
  level?: Level;
  /** Its first row is the northern one. Keep its identity (`useMemo`). */
  image: ImageData;
  /** Top left, top right, bottom right and bottom left. */
  corners: Coordinates;
  opacity?: number;
  /** Shows square pixels in place of a blend. */
  crisp?: boolean;
}

export function cornersOf([west, south, east, north]: Bounds): Coordinates {
  return [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
  ];
}

/** Lays a picture on the map. */
export function MapImage({ id, level = 'surface', image, corners, opacity = 1, crisp }: MapImageProps): null {
  const styled = useStyledMap();
  const placing = JSON.stringify(corners);

  useEffect(() => {
    const look: LayerLook = {
      type: 'raster',
      paint: {
        'raster-opacity': opacity,
        'raster-fade-duration': 0,
        'raster-resampling': crisp ? 'nearest' : 'linear',
      },
    };
    return (
      styled &&
      draw(styled, {
        id,
        level,
        source: { type: 'image', coordinates: cornersOf([0, 0, 1, 1]) },
        layers: [look],
      })
    );
  }, [styled, id, level, opacity, crisp]);

  useEffect(() => {
    styled?.map
      .getSource<ImageSource>(id)
      ?.updateImage({ image, coordinates: JSON.parse(placing) as Coordinates });
  }, [styled, id, level, opacity, crisp, image, placing]);

  return null;
}
