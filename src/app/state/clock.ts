import { extent, maxIndex, rollup } from 'd3';
import { memoise } from '../../core/memo';
import type { StationTable, TraceTable } from '../../core/readings';
import { HOUR, MINUTE, startOfDay } from '../../core/time';
import { useStudy, type ShownStudy } from './study';
import { useNow } from './now';
import { useParam } from './params';
import { timeParam } from './selection';

const spanOfTable = memoise((table: StationTable | TraceTable) => extent(table.time));

/** The first and last instants of a study's readings; undefined when it has none. */
export function spanOfStudy({ stations, traces }: ShownStudy): [number, number] | undefined {
  const [first, last] = extent(
    [...spanOfTable(stations), ...spanOfTable(traces)].filter((t) => t !== undefined),
  );
  return first === undefined ? undefined : [first, last];
}

/** A live study's clock follows the present in steps, since each step computes everything anew. */
const LIVE_STEP = 5 * MINUTE;

/** Where a study is best met: the present if it is live, else halfway through a walk on its fullest day. */
function openingTime(study: ShownStudy): number | 'now' {
  const { traces, time } = study.traces;
  const span = spanOfStudy(study);
  if (study.origin === 'live' || !span) return 'now';
  if (!traces.length) return Math.min(span[1], Math.max(span[0], startOfDay(span[1], study.zone) + 9 * HOUR));
  const dayOf = (start: number): number => startOfDay(time[start], study.zone);
  const walksByDay = rollup(
    traces,
    (walks) => walks.length,
    ({ start }) => dayOf(start),
  );
  const most = Math.max(...walksByDay.values());
  const full = traces.filter(({ start }) => walksByDay.get(dayOf(start)) === most);
  const { start, end } = full[maxIndex(full, (trace) => time[trace.start])];
  return Math.round(time[(start + end - 1) >> 1] / MINUTE) * MINUTE;
}

const openingTimeOf = memoise(openingTime);

/** The instant that every view shows. */
export function useClock(): [number, (time: number) => void] {
  const study = useStudy();
  const [time, setTime] = useParam(timeParam);
  const now = useNow(LIVE_STEP);
  const opening = openingTimeOf(study);
  return [time ?? (opening === 'now' ? now : opening), setTime];
}

/** Whether the study is live and its clock follows the present, as it does until the user chooses a time. */
export function useIsNow(): boolean {
  const [time] = useParam(timeParam);
  return useStudy().origin === 'live' && time === undefined;
}
