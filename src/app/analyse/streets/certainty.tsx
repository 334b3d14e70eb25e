import { useMemo, type ReactNode } from 'react';
import { certaintyFigure } from '../../../figures/certainty';
import { checkNote } from '../../../segments';
import { Chart } from '../../charts/chart';
import { useLook } from '../../charts/use-look';
import type { Shown } from './shown';

export function Certainty({ map, column: { value, label, unit } }: Shown): ReactNode {
  const look = useLook();
  const figure = useMemo(
    () => certaintyFigure(map, { value, label, unit }, look),
    [map, value, label, unit, look],
  );
  const check = checkNote(map);
  return figure && <Chart {...figure}>{check && <p className="soft">{look.t(check)}</p>}</Chart>;
}
