import { DEFAULT_SETTINGS, INPUT_GROUPS, INPUT_NAMES, MODEL_NAMES } from '../../air';
import { AIR_LABELS, UNITS, type AirMeasure } from '../../core/measures';
import { decimalsFor } from '../../core/precision';
import { ENTRY_NAMES, knobsOf, parseRun } from '../../evaluation';
import type { Translate } from '../state/preferences';
import { KNOB_NAMES, predictText as text } from './text';

export interface EntryName {
  name: string;
  /** How a run differs from the standard model of its kind. */
  changes: string[];
}

export function entryName(id: string, t: Translate): EntryName {
  if (Object.hasOwn(ENTRY_NAMES, id))
    return { name: t(ENTRY_NAMES[id as keyof typeof ENTRY_NAMES]), changes: [] };
  const { settings } = parseRun(id) ?? {};
  if (!settings) return { name: id.replace(/^file:/, ''), changes: [] };
  const dropped = INPUT_GROUPS.filter((input) => !settings.inputs.includes(input));
  const turned = knobsOf(settings).filter((knob) => settings[knob] !== DEFAULT_SETTINGS[knob]);
  return {
    name: t(MODEL_NAMES[settings.kind]),
    changes: [
      ...dropped.map((input) => t(text.without, { input: t(INPUT_NAMES[input]).toLowerCase() })),
      ...turned.map((knob) => `${t(KNOB_NAMES[knob]).toLowerCase()} ${settings[knob]}`),
    ],
  };
}

export function fullName(id: string, t: Translate): string {
  const { name, changes } = entryName(id, t);
  return changes.length ? `${name} (${changes.join(', ')})` : name;
}

export const measureWithUnit = (measure: AirMeasure): string =>
  UNITS[measure] ? `${AIR_LABELS[measure]}, ${UNITS[measure]}` : AIR_LABELS[measure];

/** Models differ in the third digit of their errors, and figures that are compared share their decimals. */
export const errorDecimals = (size: number): number => decimalsFor(size, 3);
