import { tokyoBasemap } from '../demo';
import { serve } from './serve';

const jobs = {
  basemap: (_input: object) => tokyoBasemap(),
};

export type SketchJobs = typeof jobs;

serve(jobs);
