import { useState } from 'react';
import { boundsOf, metresApart, widen, within, type Bounds, type Position } from '../../../core/geo';
import type { Words } from '../../../core/messages';
import type { End } from '../../../routing';
import { useJob } from '../../jobs/use-job';
import { useFitMap } from '../../map/camera';
import { setParam, useParam, useParams } from '../../state/params';
import { useText } from '../../state/preferences';
import { studyMiddle } from '../../streets/study-area';
import { useStreetGraph } from '../../streets/use-street-graph';
import { useStudy } from '../../state/study';
import { endParams, lotParam, nameParams, ownDevice, wayParam } from '../params';
import { routingWorker } from '../worker';

export const ENDS = ['from', 'to'] as const;

export interface Pin {
  at: Position;
  name?: string;
}

export type Pins = Record<End, Pin>;

export interface Ends {
  /** Absent until there are streets to find an example on. */
  pins?: Pins;
  isExample: boolean;
  /** With `pointing`, the user is working on the map, which then stays where it is. */
  move: (moved: Partial<Pins>, how?: { pointing: boolean }) => void;
}

const TOKYO_EXAMPLE: Record<End, Position & { name: Words }> = {
  from: { lat: 35.6623, lon: 139.7749, name: { en: 'Kachidoki Bridge', ja: '勝鬨橋' } },
  to: { lat: 35.6974, lon: 139.7855, name: { en: 'Asakusabashi Station', ja: '浅草橋駅' } },
};

export function areaOf({ from, to }: Pins): Bounds {
  return boundsOf([from.at.lat, to.at.lat], [from.at.lon, to.at.lon]) as Bounds;
}

/** A trip to open on: a known one in the built-in studies, and elsewhere one across the streets at hand. */
function useExample(wanted: boolean): Pins | undefined {
  const t = useText();
  const study = useStudy();
  const { from, to } = TOKYO_EXAMPLE;
  const mapped = study.streetFile?.bounds;
  const inTokyo =
    study.origin !== 'own' && (!mapped || [from, to].every(({ lat, lon }) => within(mapped, lat, lon)));
  const { data: graph } = useStreetGraph(undefined, wanted && !inTokyo);
  const { data: found } = useJob(routingWorker, 'example', graph && { graph, near: studyMiddle(study) });
  if (!inTokyo) return found && { from: { at: found.from }, to: { at: found.to } };
  const pin = ({ lat, lon, name }: typeof from): Pin => ({ at: { lat, lon }, name: t(name) });
  return { from: pin(from), to: pin(to) };
}

function usePin(end: End): Pin | undefined {
  const [at] = useParam(endParams[end]);
  const [name] = useParam(nameParams[end]);
  return at && { at, name };
}

/** The two ends of the trip, kept in the link and framed on the map. */
export function useEnds(): Ends {
  const chosen = { from: usePin('from'), to: usePin('to') };
  const example = useExample(!chosen.from || !chosen.to);
  const [from, to] = ENDS.map((end) => chosen[end] ?? example?.[end]);
  const pins = from && to && { from, to };
  const restores = useParams((state) => state.restores);
  const [pointedAfter, setPointedAfter] = useState<number>();
  const framed = pointedAfter === restores ? undefined : pins;
  useFitMap(framed && widen(areaOf(framed), 100 + metresApart(framed.from.at, framed.to.at) / 15));

  const move: Ends['move'] = (moved, how) => {
    setPointedAfter(how?.pointing ? restores : undefined);
    for (const end of ENDS) {
      const pin = moved[end] ?? pins?.[end];
      setParam(endParams[end], pin?.at);
      setParam(nameParams[end], pin?.name);
    }
    setParam(lotParam, ownDevice());
    setParam(wayParam, undefined);
  };
  return { pins, isExample: !chosen.from && !chosen.to, move };
}
