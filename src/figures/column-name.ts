/** A column that can be charted. */
export interface ColumnName {
  value: string;
  label: string;
  unit: string;
}

export const withUnit = ({ label, unit }: Pick<ColumnName, 'label' | 'unit'>): string =>
  unit ? `${label} (${unit})` : label;
