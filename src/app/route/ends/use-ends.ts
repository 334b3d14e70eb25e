import { useState } from 'react';
import { boundsOfLine, metresBetween, widen, within, type Bounds, type Position } from '../../../core/geo';
import type { Words } from '../../../core/messages';
import { areaOfTrip, type End, type Itinerary, type Plan } from '../../../routing';
import { useJob } from '../../jobs/use-job';
import { useFitMap } from '../../map/camera';
import { setParam, useParam, useParams } from '../../state/params';
import { useText } from '../../state/preferences';
import { studyMiddle } from '../../streets/study-area';
import { useStreetGraph } from '../../streets/use-street-graph';
import { useStudy } from '../../state/study';
import { courseParam, loopParam } from '../loops/params';
import { endParams, lotParam, nameParams, ownDevice, wayParam } from '../params';
import { routingWorker } from '../worker';
import { setVia, useVia } from './use-via';

export const ENDS = ['from', 'to'] as const;

export interface Pin {
  at: Position;
  name?: string;
}

export type Pins = Record<End, Pin>;

export interface Ends {
  /** Absent until there are streets to find an example on. A loop ends at its start. */
  pins?: Pins;
  via: Pin[];
  itinerary?: Itinerary;
  /** Whether the map should show the whole trip. */
  framed: boolean;
  isExample: boolean;
  /** With `pointing`, the user is working on the map, which then stays where it is. */
  move: (moved: Partial<Pins & { via: Pin[] }>, how?: { pointing: boolean }) => void;
}

const TOKYO_EXAMPLE: Record<End, Position & { name: Words }> = {
  from: { lat: 35.6623, lon: 139.7749, name: { en: 'Kachidoki Bridge', ja: '勝鬨橋' } },
  to: { lat: 35.6974, lon: 139.7855, name: { en: 'Asakusabashi Station', ja: '浅草橋駅' } },
};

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

/** The stops of the trip, kept in the link. */
export function useEnds(): Ends {
  const chosen = { from: usePin('from'), to: usePin('to') };
  const [loop] = useParam(loopParam);
  const [course] = useParam(courseParam);
  const stops = useVia();
  const example = useExample(!course && (!chosen.from || (!chosen.to && !loop)));
  const [start, end] = ENDS.map((own) => chosen[own] ?? example?.[own]);
  const [from, to] = course
    ? [course[0], course[course.length - 1]].map(([lon, lat]): Pin => ({ at: { lat, lon } }))
    : [start, loop ? start : end];
  const pins = from && to && { from, to };
  const via = course || loop ? [] : stops;
  const itinerary = pins && {
    from: from.at,
    to: to.at,
    via: via.map(({ at }) => at),
    loop: loop || undefined,
    course,
  };

  // The map stays where she points at it, until another link or kind of trip is opened.
  const occasion = `${useParams((state) => state.restores)} ${loop} ${course?.length}`;
  const [pointedOn, setPointedOn] = useState<string>();
  const move: Ends['move'] = (moved, how) => {
    setPointedOn(how?.pointing ? occasion : undefined);
    for (const own of ENDS) {
      const pin = moved[own] ?? { from: start, to: loop ? chosen.to : end }[own];
      setParam(endParams[own], pin?.at);
      setParam(nameParams[own], pin?.name);
    }
    if (moved.via) setVia(moved.via);
    setParam(lotParam, ownDevice());
    setParam(wayParam, undefined);
  };
  const isExample = !chosen.from && !chosen.to && !course;
  return { pins, via, itinerary, framed: pointedOn !== occasion, isExample, move };
}

function frameOf(itinerary: Itinerary, plan?: Plan): Bounds | undefined {
  if (itinerary.course || !itinerary.loop) return areaOfTrip(itinerary);
  return plan && boundsOfLine(plan.suggestions.flatMap(({ line }) => line));
}

/** Shows the whole trip on the map. Where loops lead is known only from their plan. */
export function useTripFrame({ itinerary, framed }: Ends, plan?: Plan): void {
  const area = framed && itinerary ? frameOf(itinerary, plan) : undefined;
  useFitMap(area && widen(area, 100 + metresBetween(area[1], area[0], area[3], area[2]) / 15));
}
