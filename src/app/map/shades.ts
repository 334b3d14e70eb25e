import { range, rgb } from 'd3';
import { clamp } from '../../core/clamp';
import { memoise } from '../../core/memo';
import type { ColourScale } from '../../figures/scales';

/** Red, green, blue and opacity from 0 to 255, as deck.gl takes a colour. */
export type Rgba = [number, number, number, number];

export function rgba(colour: string, opacity = 1): Rgba {
  const { r, g, b } = rgb(colour).clamp();
  return [r, g, b, Math.round(255 * opacity)];
}

const SHADES = 256;
const MISSING = rgba('#9aa0a3');

/** A colour scale as a look-up table, quick enough for a million values. NaN is grey. */
export const shadesOf = memoise((scale: ColourScale): ((value: number) => Rgba) => {
  const [low, high] = scale.domain();
  const step = (high - low) / (SHADES - 1);
  const shades = range(SHADES).map((shade) => rgba(scale(low + shade * step)));
  return (value) => shades[clamp(Math.round((value - low) / step), 0, SHADES - 1)] ?? MISSING;
});

/** The colours of many values, as an attribute of deck.gl's binary data. */
export function colourColumn(
  length: number,
  valueAt: (index: number) => number,
  scale: ColourScale,
): { value: Uint8Array; size: 4; normalized: true } {
  const shade = shadesOf(scale);
  const value = new Uint8Array(4 * length);
  for (let index = 0; index < length; index++) {
    const colour = shade(valueAt(index));
    for (let part = 0; part < 4; part++) value[4 * index + part] = colour[part];
  }
  return { value, size: 4, normalized: true };
}
