import { useState } from 'react';
import { areaOfTrip, type Plan } from '../../routing';
import { keyOf } from '../jobs/key';
import { useJob, type Job } from '../jobs/use-job';
import { useParam } from '../state/params';
import { useTripFrame, type Ends } from './ends/use-ends';
import * as params from './params';
import { useSetting, type Surroundings } from './use-setting';
import { routingWorker } from './worker';

export type { RouteSetting } from './use-setting';

/** Its `setting` is the one that the plan was made in. */
export interface Planning extends Surroundings {
  plan: Job<Plan>;
}

export function useDetour(): number {
  return Math.min(1, Math.max(0, useParam(params.detourParam)[0]));
}

/** The routes between two pins. The fastest comes at once, and the others when the air model is ready. */
export function usePlan(ends: Ends, clock: number): Planning {
  const { itinerary, isExample } = ends;
  const [spread] = useParam(params.spreadParam);
  const [lot] = useParam(params.lotParam);
  const detour = useDetour();
  const surroundings = useSetting(itinerary && areaOfTrip(itinerary), clock);
  const { setting, hazards } = surroundings;

  // A moving pin or clock waits for the last answer. Asking at every move would cancel every answer.
  const wanted = { from: itinerary?.from, to: itinerary?.to, via: itinerary?.via, time: clock };
  const [asked, ask] = useState(wanted);
  const { from, to, via, time } = asked;
  // The example is the same on every device, as a talk needs it to be.
  const device = spread ? lot || (isExample ? 0 : params.ownDevice()) : undefined;
  const request = setting &&
    from &&
    to &&
    hazards && { ...setting, ...itinerary, time, from, to, via, hazards, detour, device };
  const plan = useJob(routingWorker, 'plan', request, {
    keepAcross: ['from', 'to', 'via', 'time', 'hazards', 'model', 'detour', 'device'],
  });
  useTripFrame(ends, plan.data);
  if (!plan.running && keyOf(wanted) !== keyOf(asked)) ask(wanted);
  return { ...surroundings, plan, setting: setting && { ...setting, time: plan.asOf?.time ?? time } };
}
