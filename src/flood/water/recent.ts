import { sum } from 'd3';

export type RecentResults<Value> = (
  key: string,
  size: number,
  compute: () => Promise<Value>,
) => Promise<Value>;

/** A least-recently-used cache up to a total size. The very last result stays however big it is. */
export function recentResults<Value>(most: number): RecentResults<Value> {
  const kept = new Map<string, { value: Value; size: number }>();
  const makeRoom = (size: number): void => {
    for (const oldest of kept.keys()) {
      if (size + sum(kept.values(), (entry) => entry.size) > most) kept.delete(oldest);
    }
  };
  return async (key, size, compute) => {
    const known = kept.get(key);
    kept.delete(key);
    // First too, so that two big scenes are never held at once.
    makeRoom(size);
    const value = known ? known.value : await compute();
    makeRoom(size);
    kept.set(key, { value, size });
    return value;
  };
}
