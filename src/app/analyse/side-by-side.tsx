import type { ReactNode } from 'react';
import type { Filter } from '../../analysis';
import { readableDecimals } from '../../core/precision';
import { choiceParam, numbersParam, textParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { DataTable } from '../ui/data-table';
import { Segmented, Select } from '../ui/fields';
import { useFormat } from '../ui/format';
import { CycleChart } from './cycle-chart';
import { DayRange, useStudyDays } from './day-range';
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
  control: ReactNode;
}

/** What the study has at least two of. */
export function useBases({ groups }: Scope): Basis[] {
  const [first, last] = useStudyDays();
  return BASES.filter((basis) => (basis === 'periods' ? last > first : groups.size > 1));
}

/** One side's filter, which replaces that part of the view's own, and the control that sets it. */
function useSide({ question, groups }: Scope, by: Basis, index: number): Side {
  const t = useText();
  const { name, ...params } = SIDES[index];
  const [chosenDays, setDays] = useParam(params.days);
  const [chosenGroup, setGroup] = useParam(params.group);
  const whole = useStudyDays();

  if (by === 'periods') {
    const [first, last] = question.filter.days ?? whole;
    const middle = Math.floor((first + last) / 2);
    const days = chosenDays ?? (index ? [Math.min(last, middle + 1), last] : [first, middle]);
    return {
      filter: { ...question.filter, days },
      control: <DayRange name={`${name}:`} days={days} onChange={setDays} />,
    };
  }
  const ids = [...groups.keys()];
  const group = ids.find((id) => id === chosenGroup) ?? ids[index] ?? ids[0];
  const options = Array.from(groups, ([value, words]) => ({ value, label: t(words) }));
  return {
    filter: { ...question.filter, group },
    control: <Select label={name} value={group} options={options} onChange={setGroup} />,
  };
}

/** Two periods, routes or stations side by side. */
export function SideBySide({ scope }: { scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { question, column } = scope;
  const [wanted, setBy] = useParam(byParam);
  const bases = useBases(scope);
  const by = bases.includes(wanted) ? wanted : bases[0];
  const [sideA, sideB] = [useSide(scope, by, 0), useSide(scope, by, 1)];
  const [askA, askB] = [sideA, sideB].map(({ filter }) => ({ ...question, filter }));
  const [a, b] = [useAnalysis('summary', askA), useAnalysis('summary', askB)];
  const [cycleA, cycleB] = [useAnalysis('dailyCycle', askA), useAnalysis('dailyCycle', askB)];

  const rows = a &&
    b && [
      ...FIGURES.map(([figure, label]) => ({
        label: t(label),
        values: [a[figure], b[figure]],
        decimals: readableDecimals(Math.max(Math.abs(a[figure]) || 0, Math.abs(b[figure]) || 0)),
      })),
      { label: t(text.readings), values: [a.count, b.count], decimals: 0 },
    ];
  const options = bases.map((value) => ({
    value,
    label: t(value === 'periods' ? text.period : scope.groupNoun),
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
      {cycleA && cycleB && <CycleChart column={column} cycle={cycleA} other={cycleB} />}
    </>
  );
}
