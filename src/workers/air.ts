import type { AirQueries } from '../air/estimate';
import { fitAirModel, predictAir, type AirData, type AirModel } from '../air/model';
import { airSurface, type SurfaceRequest } from '../air/surface';
import type { Progress } from '../core/progress';
import { serve } from './serve';

const jobs = {
  fit: (data: AirData, progress: Progress) => fitAirModel(data, {}, progress),
  predict: ({ model, queries }: { model: AirModel; queries: AirQueries }) => predictAir(model, queries),
  surface: ({ model, ...request }: { model: AirModel } & SurfaceRequest) => airSurface(model, request),
};

export type AirJobs = typeof jobs;

serve(jobs);
