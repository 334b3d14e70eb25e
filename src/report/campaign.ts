import { createAnalyst, type Analyst, type Bucket, type Summary } from '../analysis';
import type { Note } from '../core/messages';
import { isPollutant, type Pollutant } from '../core/pollutants';
import { Problem } from '../core/problem';
import type { Progress } from '../core/progress';
import { captionOf, filterWords } from '../figures/caption';
import type { ColumnName } from '../figures/column-name';
import { columnsIn } from '../figures/columns';
import { lookOf } from '../figures/figure';
import { PALETTES } from '../figures/palette';
import { groupsOf, type Subject } from '../figures/readings/subject';
import { excessPartOf, type SegmentMap } from '../segments';
import type { Content } from './markup';
import type { ReportRequest } from './request';
import { reportText as text } from './text';
import { Writer } from './writer';

/** What the sections of a report share. */
export interface Campaign {
  asked: ReportRequest;
  analyst: Analyst;
  subject: Subject;
  columns: ColumnName[];
  /** The column that was measured: for an excess or a background, its pollutant. */
  measured: ColumnName;
  pollutant?: Pollutant;
  summary: Summary;
  days: Bucket[];
  /** Undefined for stations, and for traces without positions. */
  map?: SegmentMap;
  write: Writer;
  /** With its unit. */
  amount: (value: number) => string;
}

/** More than this would bury the map under their numbers. */
export const MOST_HOT_SPOTS = 15;

export type Mapped = Campaign & { map: SegmentMap };

export interface Section {
  title: Note;
  body: Content;
  /** What it adds to the findings at the top, and to the methods at the end. */
  findings?: (string | false | undefined)[];
  methods?: (Note | false | undefined)[];
}

export function campaignOf(asked: ReportRequest, progress: Progress): Campaign {
  const { source, zone, language, name, simulated } = asked;
  const look = lookOf(language, zone, { ...PALETTES.light, paper: '#ffffff' });
  const columns = columnsIn(asked[source], look.t);
  const columnNamed = (wanted: string): ColumnName => columns.find(({ value }) => value === wanted)!;
  const column = columnNamed(asked.choice.column);
  const measured = columnNamed(excessPartOf(column.value)?.pollutant ?? column.value);
  const subject = { ...look, source, column, ...groupsOf(asked[source], asked.routes) };
  const analyst = createAnalyst();
  const days = analyst.calendar(asked);
  if (!days.length) throw new Problem(text.nothingSelected);
  const map = source === 'traces' ? analyst.streetMap(asked, progress) : undefined;
  const provenance = {
    study: name,
    simulated,
    days: [days[0].key, days.at(-1)!.key],
    notes: filterWords(asked.filter, subject),
  };
  return {
    asked,
    analyst,
    subject,
    columns,
    measured,
    pollutant: isPollutant(measured.value) ? measured.value : undefined,
    summary: analyst.summary(asked),
    days,
    map: map?.segments.length ? map : undefined,
    write: new Writer(look, captionOf(provenance, look)),
    amount: (value) => `${look.format.amount(value)}\u00A0${column.unit}`.trim(),
  };
}
