let collator: Intl.Collator | undefined;

/** Puts `walk 2` before `walk 10`. The collator is slow to make, so it waits until it is needed. */
export function naturalOrder(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}
