/**
 * The interquartile mean, which sorts its argument. It ignores spikes as a median does, but is not tied to whole
 * numbers where a sensor reports nothing finer. Of up to three values it is the median.
 */
export function midmean(values: Float32Array | Float64Array): number {
  values.sort();
  const dropped = (values.length + 1) >> 2;
  let total = 0;
  for (let i = dropped; i < values.length - dropped; i++) total += values[i];
  return total / (values.length - 2 * dropped);
}
