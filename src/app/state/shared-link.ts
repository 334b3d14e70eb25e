// What a link tells other people, which is both less and more than the state of this device.
import type { LonLat, Position } from '../../core/geo';
import { isHere } from './location';
import type { Texts } from './params';
import { savedNear, type Saved } from './places';
import {
  cameraParam,
  courseNameParam,
  courseParam,
  endParams,
  nameParams,
  SENT,
  timeParam,
  viaNamesParam,
  viaParam,
} from './selection';

const without = (texts: Texts, params: { name: string }[]): Texts => ({
  ...texts,
  ...Object.fromEntries(params.map(({ name }) => [name, undefined])),
});

const positionsOf = (line: LonLat[] = []): Position[] => line.map(([lon, lat]) => ({ lat, lon }));

/** Without the stops that are saved places or anything that shows them, and without the name "My location". */
export function withoutPrivate(texts: Texts, { places, usual }: Saved): Texts {
  const saved = [...places, ...(usual ? [usual.from, usual.to] : [])];
  const course = positionsOf(courseParam.read(texts[courseParam.name]));
  const stops = [
    { params: [endParams.from, nameParams.from], at: [endParams.from.read(texts[endParams.from.name])] },
    { params: [endParams.to, nameParams.to], at: [endParams.to.read(texts[endParams.to.name])] },
    { params: [viaParam, viaNamesParam], at: positionsOf(viaParam.read(texts[viaParam.name])) },
    { params: [courseParam, courseNameParam], at: [course.at(0), course.at(-1)] },
  ];
  const withheld = stops.filter(({ at }) => at.some((stop) => stop && savedNear(saved, stop)));
  const shared = without(texts, [
    ...Object.values(nameParams).filter(({ name }) => isHere(texts[name])),
    ...withheld.flatMap(({ params }) => [...params, SENT.line, cameraParam]),
  ]);
  const names = withheld.map(({ params }) => params[0].name).join();
  return names ? { ...shared, [SENT.withheld.name]: names } : shared;
}

/** With what the view adds so that others see the same, wherever the user has not chosen it outright. */
export function withStamps(texts: Texts, stamps: Texts): Texts {
  const added = Object.entries(stamps).filter(([name]) => texts[name] === undefined);
  return { ...texts, ...Object.fromEntries(added) };
}

/** Without the chosen time, and what was sent along with it. */
export const atPresent = (texts: Texts): Texts => without(texts, [timeParam, ...Object.values(SENT)]);
