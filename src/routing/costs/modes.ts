import type { Effort } from '../../air';
import type { Access } from '../../streets';

export const MODES = ['walk', 'run', 'cycle'] as const;
export type Mode = (typeof MODES)[number];

interface Pace {
  access: Access;
  effort: Effort;
  metresPerMinute: number;
  /** How many times as long steps take as level street. */
  onSteps: number;
  /** The share of extra time on a fully congested street, from waiting at crossings and giving way. */
  delay: number;
}

/** Walking is at 80 m a minute, as on every Japanese "minutes from the station" sign. */
export const PACES: Record<Mode, Pace> = {
  walk: { access: 'foot', effort: 'brisk', metresPerMinute: 80, onSteps: 2, delay: 0.05 },
  run: { access: 'foot', effort: 'running', metresPerMinute: 160, onSteps: 3, delay: 0.1 },
  cycle: { access: 'bicycle', effort: 'brisk', metresPerMinute: 250, onSteps: 8, delay: 0.2 },
};
