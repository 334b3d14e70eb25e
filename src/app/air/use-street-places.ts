import type { StreetPoints } from '../../core/streets';
import { useJob, type Job } from '../jobs/use-job';
import { useStudy } from '../state/study';
import { studyMiddle } from '../streets/study-area';
import { useStreetSource } from '../streets/use-street-source';
import { streetsWorker } from '../streets/worker';

/** The streets at the study's stations and surveys. Stations alone are no reason to ask a service for tiles. */
export function useStreetPlaces(wanted = true): Job<StreetPoints> {
  const study = useStudy();
  const { source, pending } = useStreetSource();
  const { surveys, stations } = study;
  const needed =
    surveys.length > 0 || (stations.sites.length > 0 && !stations.modelled && source?.kind !== 'online');
  const input = source && { source, surveys, stations: stations.sites, middle: studyMiddle(study) };
  const job = useJob(streetsWorker, 'places', wanted && needed ? input : undefined);
  return { ...job, running: job.running || (wanted && needed && pending) };
}
