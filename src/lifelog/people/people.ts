import { bisectLeft, bisectRight, groups, least, range } from 'd3';
import { metresApart, type Position } from '../../core/geo';
import { memoise } from '../../core/memo';
import { naturalOrder } from '../../core/order';
import type { Trace, TraceTable } from '../../core/readings';
import { MINUTE } from '../../core/time';
import { fixAt, positionAt, trustedFixes, type Fixes } from './fixes';

export interface Person {
  /** Empty for the owner of a study whose files name nobody. */
  name: string;
  traces: Trace[];
}

/** Recordings of one person may overlap a little where one app hands over to another. */
const HANDOVER = 10 * MINUTE;
/** Two devices in one pocket agree to within this, and most of the time. */
const [TOGETHER_METRES, TOGETHER_SHARE] = [200, 0.8];
const MOST_COMPARED = 50;

/** The share of the time that two recordings have in common which they spend together. NaN if that cannot be seen. */
function shareTogether(both: Fixes[], from: number, to: number): number {
  const within = ({ time }: Fixes): [number, number] => [bisectLeft(time, from), bisectRight(time, to)];
  // Between its fixes, the denser recording is the better guess.
  const sparse = least(both, (fixes) => within(fixes)[1] - within(fixes)[0])!;
  const dense = both[1 - both.indexOf(sparse)];
  const [first, end] = within(sparse);
  const near = range(first, end, Math.ceil((end - first + 1) / MOST_COMPARED)).flatMap((fix) => {
    const other = positionAt(dense, sparse.time[fix]);
    return other ? metresApart(fixAt(sparse, fix), other) <= TOGETHER_METRES + sparse.accuracy[fix] : [];
  });
  return near.filter(Boolean).length / near.length;
}

/**
 * Groups the traces by person. One that names nobody is the person's whom it travels with. Failing that, it goes to the
 * first who was not elsewhere at the time. Traces are taken in the order of import, so a later one moves no earlier one.
 */
export const peopleOf = memoise((table: TraceTable): Person[] => {
  const { time } = table;
  const fixesIn = memoise((trace: Trace) => trustedFixes(table, [trace]));
  const compare = (a: Trace, b: Trace): 'together' | 'apart' | undefined => {
    const [from, to] = [Math.max(time[a.start], time[b.start]), Math.min(time[a.end - 1], time[b.end - 1])];
    if (to <= from) return undefined;
    const both = [a, b].map(fixesIn);
    const share = both.every((fixes) => fixes.time.length) ? shareTogether(both, from, to) : 0;
    if (share >= TOGETHER_SHARE) return 'together';
    return share < TOGETHER_SHARE && to - from > HANDOVER ? 'apart' : undefined;
  };
  const endsOf = (trace: Trace): Position[] =>
    [0, fixesIn(trace).time.length - 1].map((fix) => fixAt(fixesIn(trace), fix));
  const shareAnEnd = (a: Trace, b: Trace): boolean =>
    endsOf(a).some((end) => endsOf(b).some((other) => metresApart(end, other) <= TOGETHER_METRES));

  const recorded = table.traces.filter(({ start, end }) => end > start);
  const named = groups(
    recorded.filter(({ person }) => person),
    ({ person }) => person!,
  ).map(([name, traces]) => ({ name, traces }));
  const unnamed: Person[] = [];
  for (const trace of recorded.filter(({ person }) => !person)) {
    const free = [...named, ...unnamed].filter(({ traces }) =>
      traces.every((own) => compare(own, trace) !== 'apart'),
    );
    const owner =
      free.find(({ traces }) => traces.some((own) => compare(own, trace) === 'together')) ??
      // Among several named people, as in a campaign, a common starting point tells nothing.
      free.find(
        (person) =>
          named.length === 1 && person === named[0] && person.traces.some((own) => shareAnEnd(own, trace)),
      ) ??
      free.find((person) => unnamed.includes(person));
    if (owner) owner.traces.push(trace);
    else unnamed.push({ name: unnamed.length ? trace.id : '', traces: [trace] });
  }
  return groups([...named, ...unnamed], ({ name }) => name)
    .map(([name, alike]) => ({
      name,
      traces: alike.flatMap(({ traces }) => traces).toSorted((a, b) => time[a.start] - time[b.start]),
    }))
    .toSorted((a, b) => naturalOrder(a.name, b.name));
});
