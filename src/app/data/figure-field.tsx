import { useState, type ReactNode } from 'react';
import { TextField } from '../ui/fields';

interface FigureFieldProps {
  label: string;
  /** NaN while what is typed is no figure. */
  value: number;
  onChange: (value: number) => void;
  min?: number;
}

const figureOf = (typed: string): number => (typed.trim() ? Number(typed) : NaN);

/** Keeps what is being typed, such as "0.0" on the way to 0.05, for as long as it means the value. */
export function FigureField({ value, onChange, ...props }: FigureFieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <TextField
      type="number"
      step="any"
      value={Number.isNaN(value) || figureOf(typed) === value ? typed : String(value)}
      onChange={(next) => {
        setTyped(next);
        onChange(figureOf(next));
      }}
      {...props}
    />
  );
}
