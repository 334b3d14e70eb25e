import { seriesOf, type ReadingSource } from '../../analysis';
import { messages, type Words } from '../../core/messages';
import type { StationTable, TraceTable } from '../../core/readings';
import type { Study } from '../../core/study';
import type { ColumnName } from '../column-name';
import type { Look } from '../figure';
import { routeName, stationName } from '../names';

const NOUNS = messages('figure.group', {
  station: { en: 'Station', ja: '測定局' },
  route: { en: 'Route', ja: 'ルート' },
  person: { en: 'Person', ja: '測定者' },
  trace: { en: 'Trace', ja: '軌跡' },
});

/** What a chart of readings is about, and how it is to look. */
export interface Subject extends Look {
  column: ColumnName;
  source: ReadingSource;
  /** The routes, people or stations that the readings are listed under. */
  groups: Map<string, Words>;
  /** What one of them is called. */
  groupNoun: Words;
}

export const groupName = ({ groups, t }: Subject, id: string): string =>
  groups.has(id) ? t(groups.get(id)!) : id;

export function groupsOf(
  table: StationTable | TraceTable,
  routes: Study['routes'],
): Pick<Subject, 'groups' | 'groupNoun'> {
  if ('sites' in table)
    return {
      groups: new Map(table.sites.map((site) => [site.id, stationName(site)])),
      groupNoun: NOUNS.station,
    };
  const noun = (['route', 'person'] as const).find((key) => table.traces.some((trace) => trace[key]));
  return {
    groups: new Map(seriesOf(table).map(({ group }) => [group, routeName({ routes }, group)])),
    groupNoun: NOUNS[noun ?? 'trace'],
  };
}
