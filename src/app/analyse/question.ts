import { useMemo } from 'react';
import { seriesOf, type Filter, type Question, type ReadingSource } from '../../analysis';
import type { ColumnName } from '../../figures/column-name';
import { groupsOf, type Subject } from '../../figures/readings/subject';
import { useLook } from '../charts/use-look';
import { useColumns } from '../readings/use-columns';
import { choiceParam, numbersParam, ringParam, textParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { aqiScaleParam, measureParam } from '../state/selection';
import { useStudy } from '../state/study';

export const sourceParam = choiceParam('source', ['traces', 'stations']);
/** The shared pollutant, or here any other column. */
export const columnParam = textParam(measureParam.name);
export const daysParam = numbersParam('days', 2);
export const hoursParam = numbersParam('hours', 2);
export const groupParam = textParam('group');
export const personParam = textParam('person');
export const areaParam = ringParam('within');

/** What every chart of the view is about. */
export interface Scope {
  question: Question;
  column: ColumnName;
  columns: ColumnName[];
  /** The same for a figure. It keeps its identity, so that charts are not drawn again. */
  subject: Subject;
  people: string[];
}

export function useScope(): Scope {
  const study = useStudy();
  const { stations, traces, zone } = study;
  const [wanted] = useParam(sourceParam);
  const [wantedColumn] = useParam(columnParam);
  const [scale] = useParam(aqiScaleParam);
  const [[days], [hours], [group], [person], [area]] = [
    useParam(daysParam),
    useParam(hoursParam),
    useParam(groupParam),
    useParam(personParam),
    useParam(areaParam),
  ];

  const measured = (name: ReadingSource): boolean => Object.keys(study[name].values).length > 0;
  const source = measured(wanted) ? wanted : wanted === 'traces' ? 'stations' : 'traces';
  const table = study[source];
  // A bearing has no mean or peak: 350° and 10° do not average to south.
  const columns = useColumns(table).filter(
    ({ value }, _, all) => value !== 'wind_direction' || all.length === 1,
  );
  const column = columns.find(({ value }) => value === wantedColumn) ?? columns[0];

  const look = useLook();
  const { value, label, unit } = column;
  const subject = useMemo(
    () => ({ ...look, source, column: { value, label, unit }, ...groupsOf(table, study.routes) }),
    [look, source, value, label, unit, table, study.routes],
  );
  const people = useMemo(() => [...new Set(seriesOf(table).flatMap((one) => one.person ?? []))], [table]);

  const filter: Filter = {
    days,
    hours,
    area,
    // A choice made among traces means nothing among stations.
    group: subject.groups.has(group ?? '') ? group : undefined,
    person: people.find((name) => name === person),
  };
  return {
    question: { stations, traces, zone, source, choice: { column: column.value, scale }, filter },
    column,
    columns,
    subject,
    people,
  };
}
