import { useMemo } from 'react';
import { HOUR_UNKNOWN } from '../../../air';
import { POLLUTANTS, type Pollutant } from '../../../core/pollutants';
import { HOUR } from '../../../core/time';
import { breathsOf, DEFAULT_STAY_SETTINGS, intakeOf } from '../../../lifelog';
import { useAirModel } from '../../air/use-air-model';
import { airWorker } from '../../air/worker';
import { dayWorker } from '../../album/workers';
import { useJob } from '../../jobs/use-job';
import { useIsElsewhere, useLiveRefresh } from '../../online/live-study';
import { useStudy } from '../../state/study';
import { useStreetGraph } from '../../streets/use-street-graph';
import { FORECAST_REACH } from '../today/use-outlook';
import { diaryOf, type KeptWalk } from './diary';
import type { Walk } from './walk';

interface WalkAir {
  /** With the air at each fix, where that can be estimated. */
  kept: KeptWalk;
  doses: { pollutant: Pollutant; dose: number }[];
  running: boolean;
}

/** The air along a finished walk, and what was breathed of it, counted as the lifelog will count it. */
export function useWalkAir({ track, area, started }: Walk): WalkAir {
  const { origin, live, zone, lifelog } = useStudy();
  const { isFetching } = useLiveRefresh();
  const queries = useMemo(() => {
    const [time, lat, lon] = (['time', 'lat', 'lon'] as const).map((name) =>
      Float64Array.from(track, (fix) => fix[name]),
    );
    return { time, lat, lon };
  }, [track]);
  const known = !useIsElsewhere() && origin === 'live' && !!live && started - live.asOf < FORECAST_REACH;
  const model = useAirModel();
  const streets = useStreetGraph(area, known);
  const asked =
    known && model.data && !streets.running ? { model: model.data, queries, graph: streets.data } : undefined;
  const estimates = useJob(airWorker, 'predict', asked, { cache: false });

  const kept = useMemo((): KeptWalk => {
    const columns = Object.entries(estimates.data ?? {}).map(([pollutant, { value, cautions }]) => [
      pollutant,
      value.map((level, row) => (cautions[row] & HOUR_UNKNOWN ? NaN : level)),
    ]);
    return { id: `walk-${started}`, ...queries, values: Object.fromEntries(columns) };
  }, [estimates.data, queries, started]);
  const traces = useMemo(() => diaryOf([kept]), [kept]);
  const span = { start: started - HOUR, end: queries.time[track.length - 1] + HOUR };
  const whose = estimates.data && traces && { traces, zone, corrections: lifelog.corrections };
  const life = useJob(dayWorker, 'life', whose && { ...whose, settings: DEFAULT_STAY_SETTINGS }, {
    cache: false,
  });
  const told = life.data && traces && { traces, person: life.data.person, stays: life.data.stays, span };
  const day = useJob(dayWorker, 'day', told, { cache: false });

  const doses = POLLUTANTS.flatMap((pollutant) => {
    const { dose } = intakeOf(day.data ? breathsOf(day.data, pollutant) : []);
    return Number.isNaN(dose) ? [] : { pollutant, dose };
  });
  const running =
    (isFetching && !known) || (known && [model, streets, estimates, life, day].some((job) => job.running));
  return { kept, doses, running };
}
