import type { TableName } from '../core/measurements';
import type { Corrections } from './corrections';
import { samplesOf, type Table } from './table/header';
import type { LaidColumn, Layout } from './table/layout';
import type { Question } from './table/questions';

/** How the tables that share a header were understood. */
export interface Preview {
  /** Names the header, for corrections that apply to these tables alone. */
  key: string;
  files: string[];
  format: string;
  columns: (LaidColumn & { samples: string[] })[];
  rows: number;
  kind?: TableName | 'list' | 'survey';
  /** The zone that times without one were read in. */
  zone?: string;
  /** Every time names its own zone. */
  zoned?: boolean;
  hourEnding?: boolean;
  questions: Question[];
  /** The answers that were taken over from earlier files. */
  remembered?: Corrections;
}

export const previewKey = ({ headings }: Table): string => headings.join('\n');

/** The columns, and then a long table's parameters, with those that only earlier files of the preview had. */
export function previewColumns(
  table: Table,
  { columns, parameters }: Layout,
  earlier: Preview['columns'] = [],
): Preview['columns'] {
  const named = [...earlier.slice(columns.length), ...parameters.map((own) => ({ ...own, samples: [] }))];
  return [
    ...columns.map((column, at) => ({ ...column, samples: samplesOf(table, at).slice(0, 3) })),
    ...new Map(named.map((own) => [own.heading, own])).values(),
  ];
}
