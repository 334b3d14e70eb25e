import { useEffect } from 'react';
import { useStyledMap } from '../map/store';

/** An arrow that points up from the middle of its picture. */
export const WIND_ICON = 'wind-arrow';

const SIZE = 128;

/** Gives the map the wind arrow. A change of theme loads a new style, and so draws it afresh. */
export function useWindIcon(ink: string): void {
  const styled = useStyledMap();
  useEffect(() => {
    if (!styled || styled.map.hasImage(WIND_ICON)) return;
    const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true })!;
    Object.assign(context, { strokeStyle: ink, lineWidth: 3, lineCap: 'round', lineJoin: 'round' });
    context.translate(SIZE / 2, SIZE / 2);
    context.stroke(new Path2D('M0 0V-60M-8 -49L0 -60L8 -49'));
    styled.map.addImage(WIND_ICON, context.getImageData(0, 0, SIZE, SIZE), { pixelRatio: 2 });
  }, [styled, ink]);
}
