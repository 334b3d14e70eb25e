import type { Bounds, LonLat, Position } from '../core/geo';
import type { Progress } from '../core/progress';
import type { Place } from '../core/streets';
import {
  describePlaces,
  findPlaces,
  graphOf,
  placesBeside,
  waterOf,
  type StudyPlaces,
  type TileRange,
} from '../streets';
import { serve } from './serve';
import { checkFile, drawSource, openSource, type StreetSource } from './street-source';

interface From {
  source: StreetSource;
}

const jobs = {
  check: checkFile,
  draw: drawSource,
  graph: async ({ source, range }: From & { range?: TileRange }, progress: Progress) =>
    graphOf(await openSource(source), range, progress),
  places: async (
    { source, middle, ...places }: From & StudyPlaces & { middle?: Position },
    progress: Progress,
  ) => describePlaces(await openSource(source), { ...places, near: middle && [middle] }, progress),
  search: async ({ source, ...wanted }: Partial<From> & { own: Place[]; near: Position; query: string }) =>
    findPlaces(source && (await openSource(source)), wanted),
  landmarks: async ({ source, line }: From & { line: LonLat[] }) =>
    placesBeside(await openSource(source), line),
  water: async ({ source, area }: From & { area: Bounds }) => waterOf(await openSource(source), area),
};

export type StreetJobs = typeof jobs;

serve(jobs);
