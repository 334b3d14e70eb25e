import { useMemo } from 'react';
import type { Bounds } from '../../core/geo';
import type { Hazard } from '../../core/hazard';
import type { StationTable, TraceTable } from '../../core/readings';
import type { Circumstances } from '../../routing';
import type { StreetGraph } from '../../streets';
import { useAirModel } from '../air/use-air-model';
import { useFlood, type Flood } from '../flooding/use-flood';
import type { Job } from '../jobs/use-job';
import { useParam } from '../state/params';
import { useStudy } from '../state/study';
import { useStreetGraph } from '../streets/use-street-graph';
import * as params from './params';

export type RouteSetting = Circumstances & {
  graph: StreetGraph;
  time: number;
  stations: StationTable;
  traces: TraceTable;
};

/** All that routes in an area are made in, with the jobs that it waits for. */
export interface Surroundings {
  streets: Job<StreetGraph>;
  model: Job;
  flood: Flood;
  /** Undefined until all of the flood evidence is weighed: a route offered sooner might lead into water. */
  hazards?: Hazard[];
  /** Undefined until there are streets. The air model joins it when it is ready. */
  setting?: RouteSetting;
}

export function useSetting(area: Bounds | undefined, time: number): Surroundings {
  const { zone, stations, traces, surveys } = useStudy();
  const [mode] = useParam(params.modeParam);
  const [weighing] = useParam(params.weighingParam);
  const [sensitive] = useParam(params.sensitiveParam);
  const [ring] = useParam(params.avoidParam);
  const flood = useFlood(time);
  const streets = useStreetGraph(area);
  const model = useAirModel();
  const flooded = flood.situation.hazards;
  const hazards = useMemo(
    (): Hazard[] =>
      ring ? [...flooded, { id: 'drawn', cause: 'avoided', severity: 'closed', rings: [ring] }] : flooded,
    [flooded, ring],
  );
  const graph = streets.data;
  const setting = graph && {
    graph,
    model: model.data,
    stations,
    traces,
    surveys,
    zone,
    time,
    mode,
    weighing,
    sensitive,
  };
  return { streets, model, flood, hazards: flood.complete ? hazards : undefined, setting };
}
