import type { Edit } from '../../../core/measurements';
import { note } from '../../../core/messages';
import type { Trace } from '../../../core/readings';
import { MINUTE } from '../../../core/time';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { useFormat } from '../../ui/format';
import { dataText } from '../text';

/** In seconds. */
export interface Trim {
  head: number;
  tail: number;
}

/** The trim that holds for a trace. */
export function trimOf(edits: readonly Edit[], id: string): Trim {
  const { head = 0, tail = 0 } =
    edits.filter((edit) => edit.kind === 'trim').findLast(({ trace = id }) => trace === id) ?? {};
  return { head, tail };
}

/** Words when a trace began, how long it lasted and how many rows it has. */
export function useTraceDetails(): (trace: Trace) => string[] {
  const [t, format, { time }] = [useText(), useFormat(), useStudy().traces];
  return ({ start, end }) => [
    format.dateTime(time[start]),
    format.duration((time[end - 1] - time[start]) / MINUTE),
    t(note(dataText.rowCount, { count: end - start })),
  ];
}
