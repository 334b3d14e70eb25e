/** Most calls sort a handful of values, for which making an array would be most of the work. */
const few = new Float64Array(64);

/**
 * The interquartile mean of a stretch of values, leaving out NaN. It ignores spikes as a median does, but is not tied
 * to whole numbers where a sensor reports nothing finer. Of up to three values it is the median.
 */
export function midmean(values: ArrayLike<number>, start = 0, end = values.length): number {
  const sorted = end - start > few.length ? new Float64Array(end - start) : few;
  let count = 0;
  for (let row = start; row < end; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    let at = count++;
    for (; sorted === few && at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
    sorted[at] = value;
  }
  if (sorted !== few) sorted.subarray(0, count).sort();
  const dropped = (count + 1) >> 2;
  let total = 0;
  for (let i = dropped; i < count - dropped; i++) total += sorted[i];
  return total / (count - 2 * dropped);
}
