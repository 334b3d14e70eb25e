import { tokyoBasemap } from '../demo/tokyo/basemap';
import { serve } from './serve';

const jobs = {
  basemap: (_input: object) => tokyoBasemap(),
};

export type SketchJobs = typeof jobs;

serve(jobs);
