import { greatest, mean } from 'd3';
import { INDEXED, pollutantAqi } from '../core/aqi';
import { AIR_LABELS, UNITS, type AirMeasure } from '../core/measures';
import { note, type Note } from '../core/messages';
import type { Pollutant } from '../core/pollutants';
import { levelDecimals } from '../core/precision';
import { hasStations } from './contenders';
import { INVERSE_DISTANCE, type Entry } from './entry';
import { measuredValues, predictedValues, type Quantity } from './pairs';
import { DEFAULT_RUN } from './runs';
import { commonGround, entryNamed, scoreEntry, type Contest, type Score } from './scores';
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

/** An index flattens high readings, which would make it look easier to predict than the air that it stands for. */
function gradedMeasure({ measured }: Split, { measure, scale }: Quantity): AirMeasure {
  if (measure !== 'aqi') return measure;
  const indexOf = (name: Pollutant): number => pollutantAqi(name, mean(measured[name] ?? []) ?? NaN, scale);
  return greatest(INDEXED, indexOf) ?? measure;
}

/** About the default model on all the held-out readings, whoever else is on the leaderboard. */
export function plainAnswer(
  split: Split,
  entries: readonly Entry[],
  quantity: Quantity & { simulated?: boolean },
): Answer {
  const { measure, scale } = quantity;
  const name = AIR_LABELS[measure];
  const [entry, reference] = [entryNamed(entries, DEFAULT_RUN), entryNamed(entries, INVERSE_DISTANCE)];
  const score = scoreEntry(split, { measure, scale, entry, reference });
  if (!score.count) return { verdict: note(text.unscored, { name }), reasons: [] };
  const graded = gradedMeasure(split, quantity);
  const shares = explainedShares(
    measuredValues(split, { measure: graded, scale }),
    predictedValues(split, entry, { measure: graded, scale }).value,
    split.group,
  );
  const amount = (level: number): string | Note =>
    measure === 'aqi'
      ? note(text.points, { value: level.toFixed(1) })
      : `${level.toLocaleString('en', fixedTo(levelDecimals(measure, level)))}\u00a0${UNITS[measure]}`;
  const place = split.protocol === 'stations' ? 'station' : 'walk';
  const grade = shares.overall >= WELL ? 'well' : shares.overall >= ROUGHLY ? 'roughly' : 'poorly';
  const withStations = hasStations(split, measure);
  const unlearnt =
    place === 'walk' &&
    scoreEntry(split, { measure, scale, entry: entryNamed(entries, 'kriging'), reference });
  return {
    verdict: note(withStations ? text.verdict : text.verdictAlone, {
      name,
      place,
      grade,
      simulated: String(quantity.simulated),
      error: amount(score.mae),
    }),
    reasons: [
      graded === measure
        ? note(text.explained, { ...shares, place, mean: amount(shares.mean) })
        : note(text.gradedAs, { name: AIR_LABELS[graded] }),
      ...(withStations && !Number.isNaN(score.gain) ? [gainNote(score)] : []),
      ...(withStations ? [] : [note(text.addStations)]),
      ...(unlearnt && unlearnt.count ? [note(text.unlearnt, { error: amount(unlearnt.mae) })] : []),
    ],
  };
}

/** What a leaderboard's figures stand on, where that is not every single reading. */
export function contestNotes(split: Split, entries: readonly Entry[], contest: Contest): Note[] {
  const { measure, support = 'reading' } = contest;
  const [count, shared] = [
    measuredValues(split, contest),
    commonGround(split, entries, contest).measured,
  ].map((column) => column.filter(Number.isFinite).length);
  return [
    ...(support === 'reading' ? [] : [note(split.matching ? text.support : text.onlyWalks, { support })]),
    ...(shared < count ? [note(text.shared, { shared, count, name: AIR_LABELS[measure] })] : []),
  ];
}

/** What was held out. */
export function splitNotes({ protocol, row, foldStarts, share }: Split): Note[] {
  const heldOut = note(text.heldOut, { protocol, count: row.length, folds: foldStarts.length - 1 });
  return share < 1 ? [heldOut, note(text.sampled, { share })] : [heldOut];
}
