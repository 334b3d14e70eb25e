import { tokyoBasemap } from '../demo';
import { serve } from './serve';
import { worldShores } from './shores';

const jobs = {
  basemap: (_input: object) => tokyoBasemap(),
  shores: (_input: object) => worldShores(),
};

export type SketchJobs = typeof jobs;

serve(jobs);
