import { headerWith, type Dialect } from './dialect';

/** OpenAQ's long tables, whose times mark the end of the period. */
export const openAq: Dialect = (sheet) => {
  if (!headerWith(sheet, ['locationid', 'parameter', 'value'])) return undefined;
  const hasStart = headerWith(sheet, ['datetimefrom']);
  return { ...sheet, format: 'OpenAQ', conventions: { kind: 'stations', hourEnding: !hasStart } };
};
