import { INPUT_GROUPS, type InputGroup, type ModelSettings } from '../air';
import type { Range } from '../learn/metrics';
import type { Entry } from './entry';
import type { Quantity } from './pairs';
import { takesInputs, type ModelRun } from './runs';
import { entryNamed, scoreEntry } from './scores';
import type { Truth } from './split';

export interface Importance {
  input: InputGroup;
  /** The share by which held-out RMSE rises when the model is fitted again without this input. */
  rise: number;
  range: Range;
}

const without = (input: InputGroup): string => `without-${input}`;

/** The model once without each of its inputs. */
export function omissionRuns(settings: ModelSettings): ModelRun[] {
  return (takesInputs(settings) ? settings.inputs : []).map((input) => ({
    id: without(input),
    settings: { ...settings, inputs: settings.inputs.filter((other) => other !== input) },
  }));
}

/** From the entries of `omissionRuns` and that of the whole model, the most important first. */
export function importanceOf(
  truth: Truth,
  omissions: readonly Entry[],
  whole: Entry,
  quantity: Quantity,
): Importance[] {
  return INPUT_GROUPS.flatMap((input) => {
    const entry = entryNamed(omissions, without(input));
    const { count, gain, ranges } = scoreEntry(truth, { ...quantity, entry, reference: whole });
    return count ? { input, rise: -gain, range: [-ranges.gain[1], -ranges.gain[0]] as Range } : [];
  }).sort((a, b) => b.rise - a.rise);
}
