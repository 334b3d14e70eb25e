import { useMemo } from 'react';
import { setParam, useParam } from '../../state/params';
import { viaNamesParam, viaParam } from '../../state/selection';
import { wayParam } from '../params';
import type { Pin } from './use-ends';

export const MOST_VIA = 8;

export function setVia(via: readonly Pin[]): void {
  setParam(viaParam, via.length ? via.map(({ at }) => [at.lon, at.lat]) : undefined);
  setParam(
    viaNamesParam,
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
  const [names] = useParam(viaNamesParam);
  return useMemo(
    () =>
      (points ?? [])
        .slice(0, MOST_VIA)
        .map(([lon, lat], i) => ({ at: { lat, lon }, name: names?.split('\n')[i] || undefined })),
    [points, names],
  );
}
