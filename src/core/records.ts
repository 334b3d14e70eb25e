/** Changes each value of a record, leaving out those that are absent. */
export function mapValues<From, To>(
  record: Record<string, From | undefined> = {},
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([name, value]) => (value ? [[name, change(value, name)]] : [])),
  );
}
