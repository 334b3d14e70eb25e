import type { Progress } from './progress';

/** Maps in order with a few items under way at once, which keeps other threads busy without filling the memory. */
export async function mapFewAtATime<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
  { atOnce, progress }: { atOnce: number; progress: Progress },
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, item] of waiting) {
      results[index] = await map(item);
      progress(++done / items.length);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return results;
}
