import { useMemo } from 'react';
import { eventsOf, type LifeEvent, type Segmentation } from '../../../lifelog';
import { useJob, type Job } from '../../jobs/use-job';
import { useStudy } from '../../state/study';
import type { Story } from '../use-story';
import { photoWorker } from '../../album/workers';

export interface DayEvents {
  segmentation: Segmentation;
  frames: { id: string; time: number }[];
  /** After the user's splits and merges. */
  events: LifeEvent[];
}

/** The events of the chosen day, or of the photos that have no time. */
export function useEvents({ span, photoDays }: Story, undated = false): { job: Job; found?: DayEvents } {
  const { lifelog, zone } = useStudy();
  const { photos, labels } = lifelog;
  const timed = !undated;
  const any = timed ? photoDays.includes(span.start) : photos.length > 0;
  const job = useJob(
    photoWorker,
    'events',
    any ? { photos, zone, span: timed ? span : undefined } : undefined,
  );
  const segmentation = job.data;
  const found = useMemo(() => {
    if (!segmentation) return undefined;
    const { frames } = segmentation;
    return {
      segmentation,
      frames,
      events: eventsOf(segmentation, (frame) => labels[frames[frame].id]?.startsEvent),
    };
  }, [segmentation, labels]);
  return { job, found };
}
