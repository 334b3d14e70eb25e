// Posts are ranked, scenes are mapped, and the two are joined into what is flooded at an instant.
export { PostRanker, type Ranking, type RankingOptions } from './posts/ranker';
export { isUnjudged, LIKELY_FLOOD, type RankedPost } from './posts/ranked';
export { reasonNote } from './posts/reason';
export { RANKING_RUNS, type RankingRun } from './posts/runs';

export { WaterMapper, type AllWater, type SceneWater, type WaterInputs, type WaterMap } from './water/mapper';
export type { Extent, FloodedArea } from './water/areas';
export { DRY, PERMANENT, UNSEEN, WATER } from './water/mask';
export { pictureOfMask } from './water/picture';
export { Unanswered, type SceneQuestion } from './water/question';
export { spreadStrokes, undoStroke } from './water/strokes';
export { scalingOf, toReflectance, type Reflectance, type SceneReader } from './water/reflectance';
export { scenesAtOnce } from './water/training';
export { SCALINGS } from './water/scalings';

export type { JoinedSighting, SeenArea, Sighting } from './fusion/evidence';
export { joinEvidence } from './fusion/join';
export { situationAt, type Situation } from './fusion/situation';

export { CUTOFFS, pooledIou, type MaskOverlap, type RankingScore } from './metrics';
