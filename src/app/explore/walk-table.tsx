import type { ReactNode } from 'react';
import type { DayWalk } from '../../analysis';
import { UNITS, type AirMeasure } from '../../core/measures';
import { doseUnit } from '../../core/pollutants';
import { routeName } from '../../figures/names';
import { readingsText } from '../readings/text';
import { setParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { DataTable, type TableColumn } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { walkParam } from './params';
import { exploreText } from './text';
import { walkKey } from './walk-position';

interface WalkTableProps {
  walks: DayWalk[];
  chosen: DayWalk | undefined;
  measure: AirMeasure;
  onFoot: boolean;
}

const MOST_ROWS = 200;

export function WalkTable({ walks, chosen, measure, onFoot }: WalkTableProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const study = useStudy();
  const unit = UNITS[measure];
  const columns: TableColumn<DayWalk>[] = [
    {
      header: t(onFoot ? readingsText.walk : readingsText.trace),
      words: true,
      cell: (walk) => t(routeName(study, walkKey(walk, walks))),
    },
    { header: t(readingsText.mean), unit, cell: ({ exposure }) => format.level(measure, exposure.mean) },
    { header: t(readingsText.peak), unit, cell: ({ exposure }) => format.level(measure, exposure.peak) },
  ];
  if (measure !== 'aqi' && walks.some(({ track }) => track)) {
    const cell = ({ exposure }: DayWalk): string => format.amount(exposure.dose);
    columns.push({ header: t(exploreText.dose), unit: t(doseUnit(measure)), cell });
  }
  return (
    <DataTable
      label={t(exploreText.walks)}
      columns={columns}
      rows={walks.slice(0, MOST_ROWS)}
      isSelected={(walk) => walk === chosen}
      onSelect={(walk) => setParam(walkParam, walkKey(walk, walks))}
    />
  );
}
