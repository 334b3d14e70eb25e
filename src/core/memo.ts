/** Remembers a result for as long as its argument lives. Studies are immutable, so identity is enough. */
export function memoise<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Remembers the result for the latest arguments, compared by identity. */
export function memoiseLast<Args extends unknown[], Value>(
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!last || last.args.length !== args.length || last.args.some((arg, i) => arg !== args[i]))
      last = { args, value: compute(...args) };
    return last.value;
  };
}

const MOST_TEXTS = 5000;

/** Remembers the results for texts that keep coming back, and starts afresh once it holds many. */
export function memoiseByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.size > MOST_TEXTS) known.clear();
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as Value;
  };
}
