import type { Question } from '../analysis';
import type { Measurements } from '../core/measurements';
import type { Language } from '../core/messages';
import type { Study } from '../core/study';
import type { Readings } from '../measurements';
import type { StreetGraph } from '../streets';

/** The question says which readings the report is about; the rest is the study that they are from. */
export interface ReportRequest
  extends Question, Pick<Measurements, 'imports' | 'edits'>, Pick<Readings, 'sensors' | 'flags' | 'surveys'> {
  name: string;
  routes: Study['routes'];
  simulated: boolean;
  graph?: StreetGraph;
  /** Where the graph is from, for its credit. */
  streetsFrom?: 'sketch' | 'tiles' | 'file';
  language: Language;
  /** When it is written. */
  now: number;
}
