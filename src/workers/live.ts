import { updateLiveAir } from '../live/live-air';
import { serve } from './serve';

const jobs = { update: updateLiveAir };

export type LiveJobs = typeof jobs;

serve(jobs);
