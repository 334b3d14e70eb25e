import { createContext, use } from 'react';
import { dayNumber, wallClock } from '../../core/time';
import { captionOf, type Provenance } from '../../figures/caption';
import type { DrawnPlot } from '../../figures/draw';
import { spanOfStudy } from '../state/clock';
import { currentStudy } from '../state/study';
import { studyIsSimulated } from '../ui/download';
import { useLook } from './use-look';

/** What the charts inside it are about, where the page tells it around them: their days, a walk, the filters. */
export const FigureNotes = createContext<Pick<Provenance, 'days' | 'notes'>>({});

/** For a chart of one moment or one walk, which has no time axis to tell it. */
export function useNotesAt(time: number): Pick<Provenance, 'days' | 'notes'> {
  const { zone, format } = useLook();
  const day = dayNumber(wallClock(zone)(time));
  return { days: [day, day], notes: [format.time(time)] };
}

/** Those of a time axis, and else the study's. */
function daysShown(drawn?: DrawnPlot): number[] | undefined {
  const study = currentStudy();
  const axis = drawn?.scale('x');
  if (axis?.type !== 'utc') return spanOfStudy(study)?.map((time) => dayNumber(wallClock(study.zone)(time)));
  const [from, until] = [...axis.domain!].map(Number);
  return [dayNumber(from), dayNumber(Math.max(from, until - 1))];
}

/** Gives the line that says where an exported figure is from. */
export function useCaption(): (drawn?: DrawnPlot) => string {
  const look = useLook();
  const { days, notes } = use(FigureNotes);
  return (drawn) =>
    captionOf(
      { study: currentStudy().name, simulated: studyIsSimulated(), days: days ?? daysShown(drawn), notes },
      look,
    );
}
