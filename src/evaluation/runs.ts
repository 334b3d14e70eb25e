import { DEFAULT_SETTINGS, INPUT_GROUPS, MODEL_KINDS, type ModelSettings } from '../air';

/** A model to put on the leaderboard. */
export interface ModelRun {
  id: string;
  settings: ModelSettings;
}

/** The model that the rest of the app uses. The plain answer is about this one, never about whichever won. */
export const DEFAULT_RUN = DEFAULT_SETTINGS.kind;

export const takesInputs = ({ kind }: ModelSettings): boolean => ['ridge', 'trees', 'blend'].includes(kind);

export const STANDARD_RUNS: ModelRun[] = MODEL_KINDS.map((kind) => ({
  id: kind,
  settings: { ...DEFAULT_SETTINGS, kind },
}));

/** The same in two turns. The first learn nothing, and so are ready much sooner. */
export const QUICK_RUNS = STANDARD_RUNS.filter(({ settings }) => !takesInputs(settings));
export const LEARNING_RUNS = STANDARD_RUNS.filter(({ settings }) => takesInputs(settings));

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
  treeDepth: { kinds: ['trees', 'blend'], least: 1, most: 8, step: 1 },
};

export const knobsOf = ({ kind }: ModelSettings): Knob[] =>
  (Object.keys(KNOBS) as Knob[]).filter((knob) => KNOBS[knob].kinds.includes(kind));

/** A run's settings as its id, naming only what differs from the defaults: `trees/no-weather/treeCount=200`. */
export function runOf(settings: ModelSettings): ModelRun {
  const dropped = takesInputs(settings)
    ? INPUT_GROUPS.filter((input) => !settings.inputs.includes(input))
    : [];
  const turned = knobsOf(settings).filter((knob) => settings[knob] !== DEFAULT_SETTINGS[knob]);
  const parts = [
    ...dropped.map((input) => `no-${input}`),
    ...turned.map((knob) => `${knob}=${settings[knob]}`),
  ];
  return { id: [settings.kind, ...parts].join('/'), settings };
}

/** The run with such an id; undefined where a part is unknown or out of range. */
export function parseRun(id: string): ModelRun | undefined {
  const [name, ...parts] = id.split('/');
  const kind = MODEL_KINDS.find((known) => known === name);
  if (!kind) return undefined;
  const settings = { ...DEFAULT_SETTINGS, kind };
  for (const part of parts) {
    const input = INPUT_GROUPS.find((known) => part === `no-${known}`);
    const knob = knobsOf(settings).find((known) => part.startsWith(`${known}=`));
    const value = Number(part.slice(part.indexOf('=') + 1));
    if (input && takesInputs(settings)) settings.inputs = settings.inputs.filter((other) => other !== input);
    else if (knob && fitsKnob(value, KNOBS[knob])) settings[knob] = value;
    else return undefined;
  }
  return runOf(settings);
}

function fitsKnob(value: number, { least, most, step }: KnobRange): boolean {
  return value >= least && value <= most && (step < 1 || Number.isInteger(value));
}
