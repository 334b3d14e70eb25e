import { useMemo, type ReactNode } from 'react';
import type { Comparable, Filter } from '../../analysis';
import { readableDecimals } from '../../core/precision';
import { filterWords, periodWords } from '../../figures/caption';
import { cycleFigure } from '../../figures/readings/cycle';
import { groupName } from '../../figures/readings/subject';
import { Chart } from '../charts/chart';
import { FigureNotes } from '../charts/figure-notes';
import { choiceParam, numbersParam, textParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { DataTable } from '../ui/data-table';
import { Segmented, Select } from '../ui/fields';
import { useFormat } from '../ui/format';
import { DayRange } from './day-range';
import type { Scope } from './question';
import { FIGURES } from './summary-stats';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const BASES = ['periods', 'groups'] as const;
type Basis = (typeof BASES)[number];
const byParam = choiceParam('compare', BASES);
const SIDES = ['A', 'B'].map((name) => ({
  name,
  days: numbersParam(`days${name}`, 2),
  group: textParam(`group${name}`),
}));

interface Side {
  filter: Filter;
  label: string;
  control: ReactNode;
}

/** What the readings have at least two of. */
export const basesOf = ({ periods, groups }: Comparable): Basis[] =>
  BASES.filter((basis) => (basis === 'periods' ? periods : groups.length > 1));

interface SideBySideProps {
  scope: Scope;
  comparable: Comparable;
}

/** One side's filter, which replaces that part of the view's own, and the control that sets it. */
function useSide({ scope, comparable }: SideBySideProps, by: Basis, index: number): Side {
  const { question, subject } = scope;
  const { name, ...params } = SIDES[index];
  const [chosenDays, setDays] = useParam(params.days);
  const [chosenGroup, setGroup] = useParam(params.group);

  if (by === 'periods') {
    const days = chosenDays ?? comparable.periods![index];
    return {
      filter: { ...question.filter, days },
      label: `${name}: ${periodWords(days, subject)}`,
      control: <DayRange name={`${name}:`} days={days} onChange={setDays} />,
    };
  }
  const ids = [...subject.groups.keys()].filter((id) => comparable.groups.includes(id));
  const group = ids.find((id) => id === chosenGroup) ?? comparable.groups[index];
  const options = ids.map((value) => ({ value, label: groupName(subject, value) }));
  return {
    filter: { ...question.filter, group },
    label: `${name}: ${groupName(subject, group)}`,
    control: <Select label={name} value={group} options={options} onChange={setGroup} />,
  };
}

/** Two periods, routes or stations side by side. */
export function SideBySide(props: SideBySideProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { question, column, subject } = props.scope;
  const [wanted, setBy] = useParam(byParam);
  const bases = basesOf(props.comparable);
  const by = bases.includes(wanted) ? wanted : bases[0];
  const [sideA, sideB] = [useSide(props, by, 0), useSide(props, by, 1)];
  const [askA, askB] = [sideA, sideB].map(({ filter }) => ({ ...question, filter }));
  const [a, b] = [useAnalysis('summary', askA), useAnalysis('summary', askB)];
  const [cycleA, cycleB] = [useAnalysis('timeVariation', askA), useAnalysis('timeVariation', askB)];
  const figure = useMemo(
    () =>
      cycleA &&
      cycleB &&
      cycleFigure('hour', [cycleA.hour, cycleB.hour], subject, [sideA.label, sideB.label]),
    [cycleA, cycleB, subject, sideA.label, sideB.label],
  );

  const rows = a &&
    b && [
      ...FIGURES.map(([figure, label]) => ({
        label: t(label),
        values: [a[figure], b[figure]],
        decimals: readableDecimals(Math.max(Math.abs(a[figure]) || 0, Math.abs(b[figure]) || 0)),
      })),
      { label: t(text.readings), values: [a.count, b.count], decimals: 0 },
    ];
  // The sides stand in for one of the view's filters.
  const bounds = [askA, askB].flatMap(({ filter }) => filter.days ?? []);
  const about = {
    days: bounds.length ? [Math.min(...bounds), Math.max(...bounds)] : undefined,
    notes: filterWords(by === 'groups' ? { ...question.filter, group: undefined } : question.filter, subject),
  };
  const options = bases.map((value) => ({
    value,
    label: t(value === 'periods' ? text.period : subject.groupNoun),
  }));
  return (
    <>
      {bases.length > 1 && (
        <Segmented label={t(text.compareBy)} value={by} onChange={setBy} options={options} />
      )}
      {sideA.control}
      {sideB.control}
      {rows && (
        <DataTable
          label={t(text.compare)}
          rows={rows}
          columns={[
            { header: column.label, unit: column.unit, words: true, cell: ({ label }) => label },
            { header: 'A', cell: ({ values, decimals }) => format.number(values[0], decimals) },
            { header: 'B', cell: ({ values, decimals }) => format.number(values[1], decimals) },
            {
              header: 'B − A',
              cell: ({ values, decimals }) => format.number(values[1] - values[0], decimals),
            },
          ]}
        />
      )}
      {figure && (
        <FigureNotes value={about}>
          <Chart {...figure} />
        </FigureNotes>
      )}
    </>
  );
}
