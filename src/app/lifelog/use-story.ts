import { useMemo } from 'react';
import { cautionNotes } from '../../air';
import { isTrack } from '../../analysis';
import type { Note } from '../../core/messages';
import type { Pollutant } from '../../core/pollutants';
import { NO_TRACES, type TraceTable } from '../../core/readings';
import { endOfDay, startOfDay } from '../../core/time';
import {
  breathsOf,
  daysWith,
  timeOfPhoto,
  traceOfPhotos,
  type Breath,
  type Day,
  type Life,
  type LifeInputs,
  type TimeSpan,
} from '../../lifelog';
import { useAirEstimates } from '../air/use-air-estimates';
import { useAirModel } from '../air/use-air-model';
import { useJob, type Job } from '../jobs/use-job';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useStudy } from '../state/study';
import { lifelogPersonParam, stayMethodParam, stayMetresParam, stayMinutesParam } from '../album/params';
import { dayWorker } from '../album/workers';
import { usePollutant } from '../ui/measure-picker';

/** What every tab knows of the chosen person and day. */
export interface Story {
  inputs: LifeInputs;
  lifeJob: Job<Life>;
  /** The first instant of each day with fixes or photos, and of each with photos. */
  days: number[];
  photoDays: number[];
  span: TimeSpan;
  dayJob: Job<Day>;
  pollutant: Pollutant;
  breaths: Breath[];
  /** Why the estimates of the air are less sure than usual. */
  cautions: Note[];
  /** The job that the air is waiting for, if any. */
  airJob: Job;
}

/** The study's traces, unless they list many sensors at once and so tell nobody's day. */
export function useRecordedTracks(): TraceTable {
  const { traces } = useStudy();
  return useMemo(
    () => (traces.traces.some((trace) => isTrack(traces, trace)) ? traces : NO_TRACES),
    [traces],
  );
}

function useLifeInputs(): LifeInputs {
  const { lifelog, zone } = useStudy();
  const recorded = useRecordedTracks();
  const { photos, diary, corrections, training } = lifelog;
  const [person] = useParam(lifelogPersonParam);
  const [method] = useParam(stayMethodParam);
  const [metres] = useParam(stayMetresParam);
  const [minutes] = useParam(stayMinutesParam);
  const traces = useMemo(
    () => diary ?? (recorded.time.length ? recorded : (traceOfPhotos(photos, zone) ?? recorded)),
    [diary, recorded, photos, zone],
  );
  return {
    traces,
    zone,
    corrections,
    training: training?.stays,
    person,
    settings: { method, metres: Math.max(1, metres), minutes: Math.max(1, minutes) },
  };
}

export function useLifeStory(): Story {
  const inputs = useLifeInputs();
  const { traces, zone } = inputs;
  const { photos } = useStudy().lifelog;
  const lifeJob = useJob(dayWorker, 'life', inputs, {
    keepAcross: ['corrections', 'training', 'settings', 'person'],
  });
  const life = lifeJob.data;
  const photoDays = useMemo(
    () =>
      daysWith(
        photos.map((photo) => timeOfPhoto(photo, zone)),
        zone,
      ),
    [photos, zone],
  );
  const days = useMemo(() => daysWith([...(life?.days ?? []), ...photoDays], zone), [life, photoDays, zone]);

  const [time] = useClock();
  const start = startOfDay(time, zone);
  const span = useMemo(() => ({ start, end: endOfDay(start, zone) }), [start, zone]);
  const stays = useMemo(
    () => life?.stays.filter((stay) => stay.start < span.end && stay.end > span.start),
    [life, span],
  );
  const asked =
    stays && life?.people.length && traces.time.length
      ? { traces, person: life.person, stays, span }
      : undefined;
  const dayJob = useJob(dayWorker, 'day', asked, { keepAcross: ['stays'] });
  const day = dayJob.data;

  const pollutant = usePollutant();
  const modelJob = useAirModel();
  const queries = useMemo(() => {
    const { time: minutes, lat, lon } = day?.minutes ?? {};
    return minutes?.length && lat && lon ? { time: minutes, lat, lon } : undefined;
  }, [day]);
  const estimateJob = useAirEstimates(queries);
  const estimate = estimateJob.data?.[pollutant];
  const breaths = useMemo(() => {
    const all = day ? breathsOf(day, pollutant, estimate) : [];
    return traces.modelled ? all.map((breath) => ({ ...breath, measured: false })) : all;
  }, [day, pollutant, estimate, traces.modelled]);

  const cautions = cautionNotes(
    breaths.flatMap(({ measured }, minute) => (measured ? [] : (estimate?.cautions[minute] ?? []))),
  );
  const airJob = modelJob.data ? estimateJob : modelJob;
  return { inputs, lifeJob, days, photoDays, span, dayJob, pollutant, breaths, cautions, airJob };
}
