import type { TableName } from '../core/measurements';
import { samplesOf, type Table } from './table/header';
import type { LaidColumn, Layout } from './table/layout';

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
  hourEnding?: boolean;
}

export const previewKey = ({ headings }: Table): string => headings.join('\n');

export function previewColumns(table: Table, layout: Layout): Preview['columns'] {
  return layout.columns.map((column, at) => ({ ...column, samples: samplesOf(table, at).slice(0, 3) }));
}
