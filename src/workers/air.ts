import {
  airDataOf,
  airSurface,
  fitAirModel,
  predictAir,
  withSpots,
  type AirInputs,
  type AirModel,
  type AirQueries,
  type SurfaceRequest,
} from '../air';
import { createRiskMapper, streetStrokes, type RiskQuestion, type Sight } from '../analysis';
import { geoJsonFile } from '../core/geojson';
import type { Progress } from '../core/progress';
import type { SpotReading } from '../core/spot';
import { streetContextAt, type StreetGraph } from '../streets';
import { serve } from './serve';

type OnStreets<Input> = Input & { graph?: StreetGraph };

const { streetFeatures, ...riskMap } = createRiskMapper();

const jobs = {
  fit: (inputs: AirInputs, progress: Progress) => fitAirModel(airDataOf(inputs), {}, progress),
  withSpots: ({ fitted, spots }: { fitted: AirModel; spots: SpotReading[] }) => withSpots(fitted, spots),
  predict: ({ model, queries, graph }: OnStreets<{ model: AirModel; queries: AirQueries }>) =>
    predictAir(
      model,
      graph ? { ...queries, streets: streetContextAt(graph, queries.lat, queries.lon) } : queries,
    ),
  surface: ({ model, ...request }: { model: AirModel } & SurfaceRequest) => airSurface(model, request),
  ...riskMap,
  streetStrokes: ({ graph, sight }: { graph: StreetGraph; sight: Sight }) => streetStrokes(graph, sight),
  streetFile: (asked: RiskQuestion & { simulated: boolean }) =>
    geoJsonFile(streetFeatures(asked), asked.simulated),
};

export type AirJobs = typeof jobs;

serve(jobs);
