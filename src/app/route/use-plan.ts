import { useMemo, useState } from 'react';
import type { Hazard } from '../../core/hazard';
import type { StationTable, TraceTable } from '../../core/readings';
import type { Circumstances, Plan } from '../../routing';
import type { StreetGraph } from '../../streets';
import { useAirModel } from '../air/use-air-model';
import { useFlood, type Flood } from '../flooding/use-flood';
import { keyOf } from '../jobs/key';
import { useJob, type Job } from '../jobs/use-job';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useStreetGraph } from '../streets/use-street-graph';
import { useStudy } from '../state/study';
import { areaOf, type Ends } from './ends/use-ends';
import * as params from './params';
import { routingWorker } from './worker';

export type RouteSetting = Circumstances & {
  graph: StreetGraph;
  time: number;
  stations: StationTable;
  traces: TraceTable;
};

export interface Planning {
  streets: Job<StreetGraph>;
  model: Job;
  flood: Flood;
  plan: Job<Plan>;
  /** What the plan was made in. */
  setting?: RouteSetting;
}

/** Undefined until all of the flood evidence is weighed: a route offered sooner might lead into water. */
function useHazards({ situation, complete }: Flood): Hazard[] | undefined {
  const [ring] = useParam(params.avoidParam);
  const hazards = useMemo(() => {
    const drawn: Hazard[] = ring
      ? [{ id: 'drawn', cause: 'avoided', severity: 'closed', rings: [ring] }]
      : [];
    return [...situation.hazards, ...drawn];
  }, [situation.hazards, ring]);
  return complete ? hazards : undefined;
}

export function useDetour(): number {
  return Math.min(1, Math.max(0, useParam(params.detourParam)[0]));
}

/** The routes between two pins. The fastest comes at once, and the others when the air model is ready. */
export function usePlan({ pins, isExample }: Ends): Planning {
  const { zone, stations, traces } = useStudy();
  const [clock] = useClock();
  const [mode] = useParam(params.modeParam);
  const [weighing] = useParam(params.weighingParam);
  const [sensitive] = useParam(params.sensitiveParam);
  const [spread] = useParam(params.spreadParam);
  const [lot] = useParam(params.lotParam);
  const detour = useDetour();
  const flood = useFlood(clock);
  const hazards = useHazards(flood);
  const streets = useStreetGraph(pins && areaOf(pins));
  const model = useAirModel();

  // A moving pin or clock waits for the last answer. Asking at every move would cancel every answer.
  const wanted = {
    from: pins?.from.at,
    to: pins?.to.at,
    time: clock,
  };
  const [asked, ask] = useState(wanted);
  const { from, to, time } = asked;
  const graph = streets.data;
  const setting = graph && {
    graph,
    model: model.data,
    stations,
    traces,
    zone,
    time,
    mode,
    weighing,
    sensitive,
  };
  // The example is the same on every device, as a talk needs it to be.
  const device = spread ? lot || (isExample ? 0 : params.ownDevice()) : undefined;
  const request = setting && from && to && hazards && { ...setting, from, to, hazards, detour, device };
  const plan = useJob(routingWorker, 'plan', request, {
    keepAcross: ['from', 'to', 'time', 'hazards', 'model', 'detour', 'device'],
  });
  if (!plan.running && keyOf(wanted) !== keyOf(asked)) ask(wanted);
  return { streets, model, flood, plan, setting: setting && { ...setting, time: plan.asOf?.time ?? time } };
}
