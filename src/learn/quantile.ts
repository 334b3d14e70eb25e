// Order statistics by Hoare's (1961) selection. d3's go through an iterator and a comparator, at ten times the cost.

/** Moves the value of a rank to its sorted place, with none larger before it and none smaller after. No NaN. */
export function select(values: Float64Array, rank: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[rank];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const moved = values[left];
      values[left++] = values[right];
      values[right--] = moved;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank];
}

/** Linear between ranks, leaving out NaN. It is NaN where nothing is left. */
export function quantileOf(column: ArrayLike<number>, share: number): number {
  const all = new Float64Array(column);
  let count = 0;
  for (let row = 0; row < all.length; row++) if (!Number.isNaN(all[row])) all[count++] = all[row];
  if (!count) return NaN;
  const at = (count - 1) * share;
  const rank = Math.floor(at);
  const below = select(all.subarray(0, count), rank);
  if (rank === at) return below;
  let above = Infinity;
  for (let row = rank + 1; row < count; row++) above = Math.min(above, all[row]);
  return below + (above - below) * (at - rank);
}

export const medianOf = (column: ArrayLike<number>): number => quantileOf(column, 0.5);
