export const MODEL_KINDS = ['nearest', 'idw', 'ridge', 'kriging', 'trees', 'blend'] as const;
export type ModelKind = (typeof MODEL_KINDS)[number];

/** What ridge, the trees and the blend may learn from, besides the pollutant's own station readings. */
export const INPUT_GROUPS = ['time', 'weather', 'upwind', 'pollutants', 'place', 'streets'] as const;
export type InputGroup = (typeof INPUT_GROUPS)[number];

export interface ModelSettings {
  kind: ModelKind;
  inputs: readonly InputGroup[];
  /** Inverse distance weighs a station by its distance to minus this power. */
  distancePower: number;
  /** How hard ridge shrinks its standardised coefficients, for each training row. */
  ridgePenalty: number;
  treeCount: number;
  treeDepth: number;
}

export const DEFAULT_SETTINGS: ModelSettings = {
  kind: 'blend',
  inputs: INPUT_GROUPS,
  distancePower: 2,
  ridgePenalty: 0.02,
  treeCount: 60,
  treeDepth: 4,
};
