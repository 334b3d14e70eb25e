import { newStudy, type Study } from '../core/study';
import { demoStudy, tokyoStreets } from '../demo';
import { TOKYO_ZONE } from '../live';
import { readingsOf, withoutRemoved } from '../measurements';
import { packStudy, unpackStudy } from '../storage';
import { serve } from './serve';

const jobs = {
  demo: (_input: object) => demoStudy(),
  exampleFiles: async (_input: object) => (await import('./example-files')).exampleFiles(),
  /** It starts without readings. The sketch stands in wherever real streets cannot be had. */
  live: ({ id }: { id: string }): Study =>
    newStudy({ id, name: 'Live air', origin: 'live', zone: TOKYO_ZONE, streets: tokyoStreets() }),
  readings: (raw: Pick<Study, 'imports' | 'edits'>) => readingsOf({ ...raw, zone: 'UTC' }),
  pack: ({ study, keepRemoved }: { study: Study; keepRemoved: boolean }) =>
    packStudy(keepRemoved ? study : withoutRemoved(study)),
  unpack: ({ file }: { file: Blob }) => unpackStudy(file),
};

export type StudyJobs = typeof jobs;

serve(jobs);
