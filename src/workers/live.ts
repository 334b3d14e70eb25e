import { newStudy, type Study } from '../core/study';
import { tokyoStreets } from '../demo/tokyo/streets';
import { updateLiveAir } from '../live/live-air';
import { TOKYO_ZONE } from '../live/tokyo';
import { serve } from './serve';

const jobs = {
  /** It starts without readings. The sketch stands in wherever real streets cannot be had. */
  study: ({ id }: { id: string }): Study =>
    newStudy({ id, name: 'Live Tokyo', origin: 'live', zone: TOKYO_ZONE, streets: tokyoStreets() }),
  update: updateLiveAir,
};

export type LiveJobs = typeof jobs;

serve(jobs);
