/** Keeps the results that were last used, up to a total size. The very last stays however big it is. */
export function recentResults<Value>(
  most: number,
  sizeOf: (value: Value) => number,
): (key: string, compute: () => Promise<Value>) => Promise<Value> {
  const kept = new Map<string, Value>();
  let total = 0;
  return async (key, compute) => {
    const value = kept.get(key) ?? (await compute());
    if (!kept.delete(key)) total += sizeOf(value);
    for (const [oldest, dropped] of kept) {
      if (total <= most) break;
      kept.delete(oldest);
      total -= sizeOf(dropped);
    }
    kept.set(key, value);
    return value;
  };
}
