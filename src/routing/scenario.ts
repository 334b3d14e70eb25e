import type { StreetGraph } from '../streets';
import type { Conditions } from './costs/conditions';
import type { Metrics } from './costs/weights';
import type { HazardOverlay } from './hazards/closures';
import type { Hierarchy } from './search/hierarchy';

/** Every street, costed for one traveller at one time. Any number of trips can be planned on it. */
export interface Scenario {
  graph: StreetGraph;
  hierarchy: Hierarchy;
  overlay: HazardOverlay;
  conditions: Conditions;
  /** The air model's `CAUTIONS` for this hour. */
  cautions: number;
  metrics: Metrics;
}
