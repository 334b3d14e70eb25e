import { AIR_LABELS, UNITS } from '../core/measures';
import { note, type Note } from '../core/messages';
import { levelDecimals } from '../core/precision';
import type { Entry } from './entry';
import { measuredValues, predictedValues, type Quantity } from './pairs';
import { DEFAULT_RUN } from './runs';
import { entryNamed, type Score } from './scores';
import type { Split } from './split';
import { text } from './text';

/** How well open data predicts this air, in plain words. */
export interface Answer {
  verdict: Note;
  reasons: Note[];
}

/** The least share of variance explained that earns each word. */
const [WELL, ROUGHLY] = [0.75, 0.4];

interface Explained {
  mean: number;
  /** R², over all readings and over their departures from their own walk's or station's mean. */
  overall: number;
  within: number;
}

export function explainedShares(
  measured: Float32Array,
  predicted: Float32Array,
  group: Uint32Array,
): Explained {
  const groups: { count: number; level: number; error: number }[] = [];
  let [count, level, levelSquares, errorSquares] = [0, 0, 0, 0];
  for (let row = 0; row < measured.length; row++) {
    const error = predicted[row] - measured[row];
    if (Number.isNaN(error)) continue;
    const own = (groups[group[row]] ??= { count: 0, level: 0, error: 0 });
    own.count++;
    own.level += measured[row];
    own.error += error;
    count++;
    level += measured[row];
    levelSquares += measured[row] ** 2;
    errorSquares += error ** 2;
  }
  const between = (part: 'level' | 'error'): number =>
    groups.reduce((sum, own) => sum + own[part] ** 2 / own.count, 0);
  const share = (left: number, whole: number): number => (whole > 0 ? Math.max(0, 1 - left / whole) : 0);
  return {
    mean: level / count,
    overall: share(errorSquares, levelSquares - level ** 2 / count),
    within: share(errorSquares - between('error'), levelSquares - between('level')),
  };
}

/** English and Japanese group digits alike. */
const fixedTo = (decimals: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
});

function gainNote({ gain, ranges }: Score): Note {
  const [low, high] = ranges.gain;
  return note(low > 0 ? text.better : high < 0 ? text.worse : text.level, { gain: Math.abs(gain) });
}

export function plainAnswer(
  split: Split,
  entries: readonly Entry[],
  scores: readonly Score[],
  quantity: Quantity & { simulated?: boolean },
): Answer {
  const { measure } = quantity;
  const name = AIR_LABELS[measure];
  const score = scores.find(({ id }) => id === DEFAULT_RUN);
  if (!score) return { verdict: note(text.unscored, { name }), reasons: [] };
  const { value } = predictedValues(split, entryNamed(entries, DEFAULT_RUN), quantity);
  const { mean, overall, within } = explainedShares(measuredValues(split, quantity), value, split.group);
  const amount = (level: number): string | Note =>
    measure === 'aqi'
      ? note(text.points, { value: level.toFixed(1) })
      : `${level.toLocaleString('en', fixedTo(levelDecimals(measure, level)))}\u00a0${UNITS[measure]}`;
  const place = split.protocol === 'stations' ? 'station' : 'walk';
  const grade = overall >= WELL ? 'well' : overall >= ROUGHLY ? 'roughly' : 'poorly';
  const unlearnt = place === 'walk' && split.withStations && scores.find(({ id }) => id === 'kriging');
  return {
    verdict: note(split.withStations ? text.verdict : text.verdictAlone, {
      name,
      place,
      grade,
      simulated: String(quantity.simulated),
      error: amount(score.mae),
    }),
    reasons: [
      note(text.explained, { place, mean: amount(mean), overall, within }),
      ...(Number.isNaN(score.gain) || !split.withStations ? [] : [gainNote(score)]),
      ...(split.withStations ? [] : [note(text.addStations)]),
      ...(unlearnt ? [note(text.unlearnt, { error: amount(unlearnt.mae) })] : []),
    ],
  };
}

/** What was held out. */
export function splitNotes({ protocol, row, foldStarts, share }: Split): Note[] {
  const heldOut = note(text.heldOut, { protocol, count: row.length, folds: foldStarts.length - 1 });
  return share < 1 ? [heldOut, note(text.sampled, { share })] : [heldOut];
}
