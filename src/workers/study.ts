import { demoStudy } from '../demo/study';
import { serve } from './serve';

const jobs = {
  demo: (_input: object) => demoStudy(),
};

export type StudyJobs = typeof jobs;

serve(jobs);
