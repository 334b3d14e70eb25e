import { airMeasuresIn, MEASURES, UNITS } from '../core/measures';
import type { StationTable, TraceTable } from '../core/readings';
import type { Look } from './figure';
import { quantityName } from './quantity-names';

/** A column that can be charted. */
export interface ColumnName {
  value: string;
  label: string;
  unit: string;
}

/** A table's pollutants, the index, its weather, and then whatever else it measured. */
export function columnsIn({ values, units }: StationTable | TraceTable, t: Look['t']): ColumnName[] {
  const names = new Set([
    ...airMeasuresIn({ values }),
    ...MEASURES.filter((name) => values[name]),
    ...Object.keys(values),
  ]);
  const allUnits = new Map(Object.entries({ ...units, ...UNITS }));
  return [...names].map((value) => ({
    value,
    label: t(quantityName(value)),
    unit: allUnits.get(value) ?? '',
  }));
}

export const withUnit = ({ label, unit }: Pick<ColumnName, 'label' | 'unit'>): string =>
  unit ? `${label} (${unit})` : label;
