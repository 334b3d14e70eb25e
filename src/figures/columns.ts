import { airMeasuresIn, MEASURES, UNITS } from '../core/measures';
import { pollutantsIn } from '../core/pollutants';
import type { StationTable, TraceTable } from '../core/readings';
import { EXCESS_PARTS, excessPartOf, segmentsText } from '../segments';
import type { ColumnName } from './column-name';
import type { Look } from './figure';
import { quantityName } from './quantity-names';

/** A table's pollutants, the index, its weather, whatever else it measured, and for traces each excess and background. */
export function columnsIn(table: StationTable | TraceTable, t: Look['t']): ColumnName[] {
  const { values, units } = table;
  const traced = 'traces' in table ? pollutantsIn(table) : [];
  const names = new Set([
    ...airMeasuresIn({ values }),
    ...MEASURES.filter((name) => values[name]),
    ...Object.keys(values),
    ...EXCESS_PARTS.flatMap((part) => traced.map((pollutant) => `${pollutant}_${part}`)),
  ]);
  const allUnits = new Map(Object.entries({ ...units, ...UNITS }));
  return [...names].map((value) => {
    const derived = excessPartOf(value);
    const label = t(quantityName(derived?.pollutant ?? value));
    return {
      value,
      label: derived ? t(segmentsText[`${derived.part}Of`], { label }) : label,
      unit: allUnits.get(derived?.pollutant ?? value) ?? '',
    };
  });
}
