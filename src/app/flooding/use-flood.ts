import { useMemo } from 'react';
import {
  situationAt,
  type AllWater,
  type JoinedSighting,
  type Ranking,
  type SeenArea,
  type Situation,
  type WaterInputs,
} from '../../flood';
import { useJob, type Job } from '../jobs/use-job';
import { useParam } from '../state/params';
import { useMappedWater } from '../streets/use-street-graph';
import { boundsOfScenes } from '../../core/flood';
import { mapWaterParam, runParam, trainPostsParam, trainWaterParam } from './params';
import { useEvidence, type Evidence } from './use-evidence';
import { postWorker, sceneWorker } from './worker';

export interface Flood {
  evidence: Evidence;
  /** Undefined while the map's water is on its way. */
  waterInputs?: WaterInputs;
  water: Job<AllWater>;
  ranking: Job<Ranking>;
  areas: readonly SeenArea[];
  sightings: readonly JoinedSighting[];
  situation: Situation;
  /** Whether all of the evidence has been weighed. Until then an empty situation does not mean dry streets. */
  complete: boolean;
  running: boolean;
}

const NOTHING = [] as const;

/** Everything that is known of the flood at an instant. A study without scenes or posts starts no worker. */
export function useFlood(time: number, { showDemo = false } = {}): Flood {
  const evidence = useEvidence(showDemo);
  const { scenes, posts, epoch, simulation } = evidence;
  const [train] = useParam(trainWaterParam);
  const [useMap] = useParam(mapWaterParam);
  const [run] = useParam(runParam);
  const [learn] = useParam(trainPostsParam);

  // The demo's river is the sketch's, which a real map would not quite match.
  const mapped = useMappedWater(useMap && !evidence.simulated ? boundsOfScenes(scenes) : undefined);
  const training = useMemo(() => scenes.filter(({ truth }) => train && truth), [scenes, train]);
  const waterInputs = mapped.running ? undefined : { scenes, training, mapWater: mapped.data };
  const water = useJob(sceneWorker, 'water', scenes.length ? waterInputs : undefined);
  const ranking = useJob(postWorker, 'rank', posts.length ? { posts, run, learn } : undefined, {
    keepAcross: ['posts'],
  });
  const reported = ranking.data?.sightings;
  const waterKnown = !scenes.length || Boolean(water.data);
  const join = useJob(
    sceneWorker,
    'join',
    waterInputs && waterKnown && reported ? { ...waterInputs, sightings: reported } : undefined,
  );

  const areas = water.data?.areas ?? NOTHING;
  const sightings = join.data ?? NOTHING;
  const situation = useMemo(
    () => situationAt(areas, sightings, time - epoch),
    [areas, sightings, time, epoch],
  );
  const running = [simulation, mapped, water, ranking, join].some((job) => job.running);
  const stopped = Boolean(simulation.error) || simulation.cancelled;
  const asking = Boolean(water.data?.questions.length);
  const complete = !running && !stopped && !asking && waterKnown && (!posts.length || Boolean(join.data));
  return { evidence, waterInputs, water, ranking, areas, sightings, situation, complete, running };
}
