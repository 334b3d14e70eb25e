/** Changes each value of a record, leaving out those that are absent. */
export function mapValues<Name extends string, From, To>(
  record: Partial<Record<Name, From>> = {},
  change: (value: From, name: Name) => To,
): Record<Name, To> {
  const entries = Object.entries(record) as [Name, From | undefined][];
  return Object.fromEntries(
    entries.flatMap(([name, value]) => (value ? [[name, change(value, name)]] : [])),
  ) as Record<Name, To>;
}
