import type { TableName } from '../core/measurements';
import type { DecimalMark } from './table/numbers';
import type { DateOrder } from './table/stamps';

/** A key or quantity of the vocabulary; `other` keeps a column under its own name and `ignore` leaves it out. */
export interface ColumnCorrection {
  role?: string;
  unit?: string;
}

/** What the user says about a table where its file is silent, ambiguous or wrong. */
export interface Corrections {
  /** The zone of times that name none. */
  zone?: string;
  kind?: TableName | 'survey';
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  hourEnding?: boolean;
  /** The unit of the gases whose columns name none. */
  gasUnit?: string;
  /** For where nothing else tells. */
  fallback?: Pick<Corrections, 'zone' | 'dateOrder'>;
  /** By heading. */
  columns?: Record<string, ColumnCorrection>;
}

/** Each layer comes before those ahead of it, column by column. */
export function withCorrections(...layers: (Corrections | undefined)[]): Corrections {
  const columns = Object.fromEntries(layers.flatMap((layer) => Object.entries(layer?.columns ?? {})));
  return Object.assign({}, ...layers, { columns });
}
