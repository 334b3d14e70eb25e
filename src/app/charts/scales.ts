import type { ExpressionSpecification } from 'maplibre-gl';
import type { ColourScale } from '../../figures/scales';

/** Colours a map layer by a feature's property; features without it take `missing`. */
export function colourBy(property: string, scale: ColourScale, missing = '#9aa0a3'): ExpressionSpecification {
  const [low, high] = scale.domain();
  const stops = Array.from({ length: 11 }, (_, i) => low + ((high - low) * i) / 10).flatMap((value) => [
    value,
    scale(value),
  ]);
  const ramp = ['interpolate', ['linear'], ['get', property], ...stops] as ExpressionSpecification;
  return ['case', ['==', ['typeof', ['get', property]], 'number'], ramp, missing];
}
