import { boundsOf, boundsOfLine, type Bounds } from '../../core/geo';
import { memoise } from '../../core/memo';
import type { StationTable, TraceTable } from '../../core/readings';

export const boundsOfTable = memoise((table: StationTable | TraceTable): Bounds | undefined =>
  'sites' in table
    ? boundsOfLine(table.sites.map(({ lon, lat }) => [lon, lat]))
    : boundsOf(table.lat, table.lon),
);
