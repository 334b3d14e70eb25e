import type { TraceTable } from '../../core/readings';
import type { Study } from '../../core/study';
import { DEFAULT_STAY_SETTINGS, staysByPerson, traceOfPhotos, type LabelledStay } from '../../lifelog';
import { readingsOf, zoneOf } from '../../measurements';
import { hasRows, lacking } from '../study';

/** What the Lifelog view follows in place of a study's traces: its diary, or without traces its stream of photos. */
export function standInForTraces(path: string, study: Study): TraceTable | undefined {
  const { diary, photos } = study.lifelog;
  if (diary || hasRows(study, 'traces')) return diary;
  const stream = traceOfPhotos(photos, zoneOf(study));
  if (!stream) throw lacking(path, 'traces');
  return stream;
}

/** Those that `stays` prints by default, in its order. */
export function staysOfStudy(path: string, study: Study): LabelledStay[] {
  const stays = staysByPerson(standInForTraces(path, study) ?? readingsOf(study).traces, {
    ...DEFAULT_STAY_SETTINGS,
    zone: zoneOf(study),
    corrections: study.lifelog.corrections,
    training: study.lifelog.training?.stays,
  }).flatMap((own) => own.stays);
  if (!stays.length) throw lacking(path, 'stays');
  return stays;
}
