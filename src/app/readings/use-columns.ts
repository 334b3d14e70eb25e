import type { StationTable, TraceTable } from '../../core/readings';
import { columnsIn, type ColumnName } from '../../figures/columns';
import { useText } from '../state/preferences';

export const useColumns = (table: StationTable | TraceTable): ColumnName[] => columnsIn(table, useText());
