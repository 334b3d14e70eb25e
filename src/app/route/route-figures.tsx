import type { ReactNode } from 'react';
import { doseUnit } from '../../core/pollutants';
import {
  riskPollutant,
  ROLE_NAMES,
  surenessOf,
  type Objective,
  type Plan,
  type Suggestion,
  type Weighing,
} from '../../routing';
import { useText } from '../state/preferences';
import { DataTable, type TableColumn } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { riskLabel } from './look';
import { routeText as text } from './text';

/** What is breathed in on each route, and how that differs from the fastest. */
export function RouteFigures({ plan, chosen }: { plan: Plan; chosen?: Suggestion }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { suggestions, weighing, fumes } = plan;
  const doseColumn = (objective: Objective, what: Weighing): TableColumn<Suggestion> => ({
    header: t(riskLabel(what)),
    unit: t(doseUnit(riskPollutant(what))),
    cell: ({ doses, difference }) => {
      const [dose = NaN, change] = [doses[objective], difference?.[objective]];
      return (
        <>
          {format.number(dose, dose < 1 ? 2 : dose < 100 ? 1 : 0)}{' '}
          {change && (
            <small className="soft">
              {surenessOf(change) === 'same'
                ? t(text.same)
                : `${change.share > 0 ? '+' : ''}${format.percent(change.share)}`}
            </small>
          )}
        </>
      );
    },
  });
  return (
    <DataTable
      label={t(text.figures)}
      rows={suggestions}
      isSelected={(route) => route === chosen}
      columns={[
        { header: t(text.route), words: true, cell: ({ roles }) => t(ROLE_NAMES[roles[0]]) },
        ...(fumes ? [doseColumn('fumes', fumes)] : []),
        ...(weighing === fumes ? [] : [doseColumn('risk', weighing)]),
        {
          header: t(text.congestion),
          cell: (route) => format.percent(route.congestedSeconds / route.seconds),
        },
      ]}
    />
  );
}
