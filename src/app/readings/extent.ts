import { boundsOf, boundsOfLine, type Bounds, type LonLat } from '../../core/geo';
import { memoise } from '../../core/memo';
import type { StationTable, TraceTable } from '../../core/readings';
import type { Study } from '../../core/study';
import type { Survey } from '../../core/survey';
import { boundsOfScenes } from '../../core/flood';
import type { ShownStudy } from '../state/study';

export const boundsOfTable = memoise((table: StationTable | TraceTable | Survey): Bounds | undefined =>
  'sites' in table
    ? boundsOfLine(table.sites.map(({ lon, lat }) => [lon, lat]))
    : boundsOf(table.lat, table.lon),
);

export const boundsOfRoutes = memoise((routes: Study['routes']): Bounds | undefined =>
  boundsOfLine(routes.flatMap(({ points }) => points)),
);

/** Where people went: the study's traces, or else its routes. */
export const walkedArea = ({ traces, routes }: ShownStudy): Bounds | undefined =>
  boundsOfTable(traces) ?? boundsOfRoutes(routes);

/** Undefined for a study with nothing on the map yet. */
export function boundsOfStudy(study: ShownStudy): Bounds | undefined {
  const parts = [
    boundsOfTable(study.stations),
    walkedArea(study),
    ...study.surveys.map(boundsOfTable),
  ].filter((part) => part !== undefined);
  const corners = parts.flatMap(([west, south, east, north]): LonLat[] => [
    [west, south],
    [east, north],
  ]);
  return boundsOfLine(corners) ?? study.streetFile?.bounds ?? boundsOfScenes(study.flood.scenes);
}
