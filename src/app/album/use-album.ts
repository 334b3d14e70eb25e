import { useMemo } from 'react';
import type { Contribution } from '../../core/lifelog';
import { memoise } from '../../core/memo';
import type { SpotReading } from '../../core/spot';
import { mergeContributions, spotsOf, type Album } from '../../lifelog';
import { useJob, type Job } from '../jobs/use-job';
import { useStudy } from '../state/study';
import { photoWorker } from './workers';

export function useAlbum(): Album {
  const { lifelog, traces, stations, zone } = useStudy();
  return { photos: lifelog.photos, labels: lifelog.labels, traces: lifelog.diary ?? traces, stations, zone };
}

/** Photos refine a map of PM2.5, and make none by themselves. */
export function useHasAirMap(): boolean {
  const { stations, traces } = useStudy();
  return Boolean(stations.values.pm25 ?? traces.values.pm25);
}

const anyPicked = memoise((labels: Album['labels']) =>
  Object.values(labels).some((label) => label.contributed),
);

/** The estimates of the study's own photos that refine the air map. No worker starts where there can be none. */
export function useContributions(): Job<Contribution[]> {
  const album = useAlbum();
  const wanted = album.photos[0]?.measures ?? anyPicked(album.labels);
  return useJob(photoWorker, 'contributions', wanted && album.photos.length ? album : undefined, {
    keepAcross: ['photos', 'labels'],
  });
}

/** What the study's photos, and those merged from other people, tell the air map. */
export function usePhotoSpots(): { spots: SpotReading[]; running: boolean } {
  const merged = useStudy().lifelog.contributions;
  const { data: own, running } = useContributions();
  return { spots: useMemo(() => spotsOf(mergeContributions(merged, own ?? [])), [merged, own]), running };
}
