import { choiceParam, numberParam, textParam } from '../state/param-kinds';
import { setParam } from '../state/params';

export const PARTS = ['imports', 'sensors', 'traces', 'stations', 'surveys', 'cleaning', 'changes'] as const;
export type Part = (typeof PARTS)[number];

export const partParam = choiceParam('data', PARTS);
/** The id of the sensor, trace or station that is open in its list. */
export const itemParam = textParam('item');
export const searchParam = textParam('find');
export const pageParam = numberParam('page', 1);

export const methodParam = textParam('method');
/** The station that a sensor without positions stood beside. */
export const besideParam = textParam('beside');

export function openItem(item: string | undefined): void {
  setParam(methodParam, undefined);
  setParam(besideParam, undefined);
  setParam(itemParam, item);
}

export function openPart(part: Part, { item, search }: { item?: string; search?: string } = {}): void {
  openItem(item);
  setParam(searchParam, search);
  setParam(pageParam, 1);
  setParam(partParam, part);
}
