import { useMemo } from 'react';
import { textParam } from '../../state/param-kinds';
import { setParam, useParam } from '../../state/params';
import { lineParam } from '../line-param';
import { wayParam } from '../params';
import type { Pin } from './use-ends';

export const MOST_VIA = 8;

const viaParam = lineParam('via', 1);
/** A name to a line. */
const namesParam = textParam('via-names');

export function setVia(via: readonly Pin[]): void {
  setParam(viaParam, via.length ? via.map(({ at }) => [at.lon, at.lat]) : undefined);
  setParam(
    namesParam,
    via
      .map(({ name }) => name ?? '')
      .join('\n')
      .trimEnd() || undefined,
  );
  setParam(wayParam, undefined);
}

/** The places that the trip passes on its way, in order. */
export function useVia(): Pin[] {
  const [points] = useParam(viaParam);
  const [names] = useParam(namesParam);
  return useMemo(
    () =>
      (points ?? [])
        .slice(0, MOST_VIA)
        .map(([lon, lat], i) => ({ at: { lat, lon }, name: names?.split('\n')[i] || undefined })),
    [points, names],
  );
}
