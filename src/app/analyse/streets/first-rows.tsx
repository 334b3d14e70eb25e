import { useMemo, useState, type ReactNode } from 'react';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { streetsText as text } from './text';

const FIRST_ROWS = 8;

/** The top of a long list, and the button that shows the rest. */
export function useFirstRows<Row>(all: readonly Row[]): [rows: readonly Row[], toggle: ReactNode] {
  const t = useText();
  const [whole, setWhole] = useState(false);
  const first = useMemo(() => all.slice(0, FIRST_ROWS), [all]);
  if (all.length <= FIRST_ROWS) return [all, null];
  const toggle = (
    <div className="row">
      <Button look="quiet" onClick={() => setWhole(!whole)}>
        {whole ? t(text.showFewer) : t(text.showAll, { count: all.length })}
      </Button>
    </div>
  );
  return [whole ? all : first, toggle];
}
