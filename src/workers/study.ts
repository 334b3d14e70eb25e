import { newStudy, type Study } from '../core/study';
import { demoStudy, tokyoStreets } from '../demo';
import { TOKYO_ZONE } from '../live';
import { readingsOf } from '../measurements';
import { packStudy, unpackStudy } from '../storage/study-file';
import { serve } from './serve';

const jobs = {
  demo: (_input: object) => demoStudy(),
  /** It starts without readings. The sketch stands in wherever real streets cannot be had. */
  live: ({ id }: { id: string }): Study =>
    newStudy({ id, name: 'Live Tokyo', origin: 'live', zone: TOKYO_ZONE, streets: tokyoStreets() }),
  readings: (raw: Pick<Study, 'imports' | 'edits'>) => readingsOf({ ...raw, zone: 'UTC' }),
  pack: ({ study }: { study: Study }) => packStudy(study),
  unpack: ({ file }: { file: Blob }) => unpackStudy(file),
};

export type StudyJobs = typeof jobs;

serve(jobs);
