import { DEFAULT_SETTINGS, MODEL_KINDS, type ModelSettings } from '../settings';

/** A model to put on the leaderboard. */
export interface Run {
  id: string;
  settings: ModelSettings;
}

/** The model that the rest of the app uses. The plain answer is about this one, never about whichever won. */
export const DEFAULT_RUN = DEFAULT_SETTINGS.kind;

export const STANDARD_RUNS: Run[] = MODEL_KINDS.map((kind) => ({
  id: kind,
  settings: { ...DEFAULT_SETTINGS, kind },
}));

export type Knob = Exclude<keyof ModelSettings, 'kind' | 'inputs'>;

interface KnobRange {
  kinds: readonly ModelSettings['kind'][];
  least: number;
  most: number;
  step: number;
}

/** The numbers that an analyst may change, and the kinds of model that each affects. */
export const KNOBS: Record<Knob, KnobRange> = {
  distancePower: { kinds: ['idw'], least: 0.5, most: 6, step: 0.5 },
  ridgePenalty: { kinds: ['ridge', 'blend'], least: 0.01, most: 1, step: 0.01 },
  treeCount: { kinds: ['trees', 'blend'], least: 10, most: 400, step: 10 },
  treeLeaves: { kinds: ['trees', 'blend'], least: 2, most: 64, step: 2 },
};

export const knobsOf = ({ kind }: ModelSettings): Knob[] =>
  (Object.keys(KNOBS) as Knob[]).filter((knob) => KNOBS[knob].kinds.includes(kind));

export const takesInputs = ({ kind }: ModelSettings): boolean => ['ridge', 'trees', 'blend'].includes(kind);
