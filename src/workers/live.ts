import { updateLiveAir } from '../live';
import { serve } from './serve';

const jobs = { update: updateLiveAir };

export type LiveJobs = typeof jobs;

serve(jobs);
