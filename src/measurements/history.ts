import type { Edit } from '../core/measurements';

/** Edits go by their content, which alone is the same in every tab and after a reload. */
const keyOf = (edit: Edit): string => JSON.stringify(edit);

/** The same list if it holds none of them. */
export function withoutEdits(edits: Edit[], dropped: readonly Edit[]): Edit[] {
  const keys = new Set(dropped.map(keyOf));
  const kept = edits.filter((edit) => !keys.has(keyOf(edit)));
  return kept.length < edits.length ? kept : edits;
}

/** An edit that is made twice is listed once, at its later place, so that one undo takes it away. */
export const withEdit = (edits: Edit[], edit: Edit): Edit[] => [...withoutEdits(edits, [edit]), edit];

/** Puts dropped edits back where they stood in `before`, so that those which overruled them still do. */
export function withEditsBack(edits: Edit[], dropped: readonly Edit[], before: readonly Edit[]): Edit[] {
  const order = before.map(keyOf);
  const placeOf = (edit: Edit): number => {
    const place = order.indexOf(keyOf(edit));
    return place < 0 ? order.length : place;
  };
  return dropped.reduce((list, edit) => {
    if (list.some((other) => keyOf(other) === keyOf(edit))) return list;
    const next = list.findIndex((other) => placeOf(other) > placeOf(edit));
    return list.toSpliced(next < 0 ? list.length : next, 0, edit);
  }, edits);
}

function overrules(later: Edit, edit: Edit): boolean {
  if (edit.kind === 'trim') return later.kind === 'trim' && (!later.trace || later.trace === edit.trace);
  if (edit.kind === 'lag') return later.kind === 'lag' && later.sensor === edit.sensor;
  if (edit.kind === 'assign' || edit.kind === 'person')
    return later.kind === edit.kind && edit.traces.every((id) => later.traces.includes(id));
  if (edit.kind === 'keep')
    return (
      later.kind === 'keep' && later.reason === edit.reason && (!later.owner || later.owner === edit.owner)
    );
  if (edit.kind === 'calibrate')
    return later.kind === 'calibrate' && later.sensor === edit.sensor && later.pollutant === edit.pollutant;
  return edit.kind === 'zone' && later.kind === 'zone';
}

/** Whether a later edit sets all that the one at this place does. */
export const isOverruled = (edits: readonly Edit[], at: number): boolean =>
  edits.slice(at + 1).some((later) => overrules(later, edits[at]));
