import { quickselect } from 'd3';

/** A quantile by nearest rank, or NaN of nothing. d3's own goes through a generator, which is several times slower. */
export function quantileOf<Item>(
  items: readonly Item[],
  share: number,
  valueOf: (item: Item) => number,
): number {
  if (!items.length) return NaN;
  const values = new Float32Array(items.length);
  for (let i = 0; i < items.length; i++) values[i] = valueOf(items[i]);
  const rank = Math.round(share * (items.length - 1));
  return quickselect(values, rank)[rank];
}
