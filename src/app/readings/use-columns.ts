import { AIR_LABELS, MEASURES, POLLUTANTS, UNITS } from '../../core/measures';
import type { Words } from '../../core/messages';
import type { StationTable, TraceTable } from '../../core/readings';
import { useText } from '../state/preferences';
import { weatherText } from './text';

/** A column that can be charted. */
export interface ColumnName {
  value: string;
  label: string;
  unit: string;
}

/** A table's pollutants, the index, its weather, and then whatever else it measured. */
export function useColumns({ values, units }: StationTable | TraceTable): ColumnName[] {
  const t = useText();
  const pollutants = POLLUTANTS.filter((name) => values[name]);
  const names = new Set([
    ...pollutants,
    ...(pollutants.length ? ['aqi'] : []),
    ...MEASURES.filter((name) => values[name]),
    ...Object.keys(values),
  ]);
  const weather = new Map<string, Words>(Object.entries(weatherText));
  const labels = new Map(Object.entries(AIR_LABELS));
  const allUnits = new Map(Object.entries({ ...units, ...UNITS }));
  return [...names].map((value) => ({
    value,
    label: labels.get(value) ?? (weather.has(value) ? t(weather.get(value)!) : value),
    unit: allUnits.get(value) ?? '',
  }));
}

export const withUnit = ({ label, unit }: Pick<ColumnName, 'label' | 'unit'>): string =>
  unit ? `${label} (${unit})` : label;
