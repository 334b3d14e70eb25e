// What a link tells other people, which is both less and more than the state of this device.
import { metresApart, type Position } from '../../core/geo';
import { isHere } from './location';
import type { Texts } from './params';
import type { Saved } from './places';
import { cameraParam, endParams, nameParams, SENT, timeParam } from './selection';

/** A fix taken indoors is this far from the door that was saved. */
const PRIVATE_METRES = 150;

const ENDS = ['from', 'to'] as const;

function isSaved({ places, usual }: Saved, at: Position | undefined): boolean {
  const saved = [...places, ...(usual ? [usual.from, usual.to] : [])];
  return !!at && saved.some((place) => metresApart(place.at, at) < PRIVATE_METRES);
}

/** Without the ends that are saved places or anything that shows them, and without "My location". */
export function withoutPrivate(texts: Texts, saved: Saved): Texts {
  const withheld = ENDS.filter((end) => isSaved(saved, endParams[end].read(texts[end])));
  const dropped = [
    ...ENDS.map((end) => nameParams[end]).filter(({ name }) => isHere(texts[name])),
    ...withheld.flatMap((end) => [endParams[end], nameParams[end], SENT.line, cameraParam]),
  ];
  return {
    ...texts,
    ...Object.fromEntries(dropped.map(({ name }) => [name, undefined])),
    ...(withheld.length > 0 && { [SENT.withheld.name]: withheld.join() }),
  };
}

/** With what the view adds so that others see the same, wherever the user has not chosen it outright. */
export function withStamps(texts: Texts, stamps: Texts): Texts {
  const added = Object.entries(stamps).filter(([name]) => texts[name] === undefined);
  return { ...texts, ...Object.fromEntries(added) };
}

/** Without the chosen time, and what was sent along with it. */
export function atPresent(texts: Texts): Texts {
  const dropped = [timeParam, ...Object.values(SENT)];
  return { ...texts, ...Object.fromEntries(dropped.map(({ name }) => [name, undefined])) };
}
