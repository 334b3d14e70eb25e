import type { StationTable, TraceTable } from '../../core/readings';
import type { ColumnName } from '../../figures/column-name';
import { columnsIn } from '../../figures/columns';
import { useText } from '../state/preferences';

export const useColumns = (table: StationTable | TraceTable): ColumnName[] => columnsIn(table, useText());
