import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { within, type Bounds } from '../../core/geo';
import type { StreetSource } from '../../workers/street-source';
import { siteQuery, useOnlineTiles } from '../online/addresses';
import { textParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { SENT } from '../state/selection';
import { useStudy } from '../state/study';
import { studyMiddle } from './study-area';

/** The kind of source that the user has picked. Without it, the best at hand is used. */
export const streetsParam = textParam('streets');

const WORLD: Bounds = [-180, -85, 180, 85];

export interface StreetSources {
  /** Undefined where there are no streets, and while `pending`. */
  source?: StreetSource;
  /** From the best down. */
  choices: StreetSource[];
  /** The kind that a link or the user asked for, where that cannot be had. */
  missing?: string;
  /** It is not yet known which sources there are. */
  pending: boolean;
}

export function useStreetSource(): StreetSources {
  const study = useStudy();
  const { streets, streetFile } = study;
  const [[own], [sent]] = [useParam(streetsParam), useParam(SENT.streets)];
  const picked = own ?? sent;
  const site = useQuery(siteQuery);
  const online = useOnlineTiles();
  const middle = studyMiddle(study);
  const offered = site.data?.streets;
  const served = offered && (!middle || within(offered.bounds, middle.lat, middle.lon)) ? offered : undefined;
  const choices = useMemo(() => {
    const all: (StreetSource | undefined | '')[] = [
      streetFile && { kind: 'file', ...streetFile },
      served && { kind: 'served', ...served },
      online.data && { kind: 'online', name: 'OpenFreeMap', url: online.data, bounds: WORLD },
      streets && { kind: 'study', ...streets },
    ];
    return all.filter((choice) => !!choice);
  }, [streetFile, served, online.data, streets]);
  const best = choices.find(({ kind }) => kind === picked) ?? choices.at(0);
  const settled = best && (best.kind === picked || (best.kind !== 'study' && picked !== 'online'));
  const pending = site.isPending || (online.isLoading && !settled);
  const wanted = picked ?? (online.error && best?.kind === 'study' ? 'online' : undefined);
  const missing = pending || wanted === best?.kind ? undefined : wanted;
  return { source: pending ? undefined : best, choices, missing, pending };
}

/** Tiles are read as they are needed; the other sources are one graph. */
export const isTiled = (source: StreetSource): source is Exclude<StreetSource, { kind: 'study' }> =>
  source.kind === 'file' ? source.tiled : source.kind !== 'study';
