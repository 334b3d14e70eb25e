import type { Study } from '../core/study';
import { demoStudy } from '../demo/study';
import { packStudy, unpackStudy } from '../storage/study-file';
import { serve } from './serve';

const jobs = {
  demo: (_input: object) => demoStudy(),
  pack: ({ study }: { study: Study }) => packStudy(study),
  unpack: ({ file }: { file: Blob }) => unpackStudy(file),
};

export type StudyJobs = typeof jobs;

serve(jobs);
