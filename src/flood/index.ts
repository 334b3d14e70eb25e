// Posts are ranked, scenes are mapped, and the two are joined into what is flooded at an instant.
export { PostRanker, type Ranking, type RankingOptions } from './posts/ranker';
export type { RankedPost } from './posts/rank';
export { reasonNote } from './posts/reason';
export { RANKING_RUNS, type RankingRun } from './posts/runs';

export { WaterMapper, type SceneWater, type WaterInputs, type WaterMap } from './water/mapper';
export type { FloodedArea } from './water/areas';
export { DRY, PERMANENT, UNSEEN, WATER } from './water/mask';
export { pictureOfMask } from './water/picture';
export { toReflectance, type Reflectance, type SceneReader } from './water/reflectance';
export { SCALINGS } from './water/scalings';

export { LIKELY_FLOOD, type JoinedSighting, type SeenArea, type Sighting } from './fusion/evidence';
export { joinEvidence } from './fusion/join';
export { situationAt, type Situation } from './fusion/situation';

export { CUTOFFS, pooledIou, type MaskOverlap, type RankingScore } from './metrics';
