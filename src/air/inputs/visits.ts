import type { StudyFrame } from '../field/grid';
import { hourReader, type FieldHour } from '../field/hour';
import type { PollutantField } from '../field/network';
import { stencilReader, type Stencil } from '../field/stencil';
import type { Setting } from './setting';

/** Rows from `start` up to `end` in one hour and one small square, for which the stations say the same. */
export interface Visit {
  start: number;
  end: number;
  stencil: Stencil;
  now: FieldHour;
  before: FieldHour;
  after: FieldHour;
}

export function visitsOf(frame: StudyFrame, source: PollutantField, { x, y, hour }: Setting): Visit[] {
  const [stencilAt, hourOf] = [stencilReader(source.field), hourReader(frame, source)];
  const visits: Visit[] = [];
  let visit: Visit | undefined;
  for (let row = 0; row < x.length; row++) {
    const stencil = stencilAt(x[row], y[row]);
    const at = hour[row];
    if (visit?.stencil === stencil && at === hour[row - 1]) visit.end++;
    else {
      visit = {
        start: row,
        end: row + 1,
        stencil,
        now: hourOf(at),
        before: hourOf(at - 1),
        after: hourOf(at + 1),
      };
      visits.push(visit);
    }
  }
  return visits;
}
