import type { Estimate } from '../air';
import { POLLUTANTS, type Pollutant } from '../core/pollutants';

export type Prediction = Pick<Estimate, 'value' | 'low' | 'high'>;

/** A line of the leaderboard: a prediction for each held-out reading, NaN where it gives none. */
export interface Entry {
  id: string;
  predicted: Partial<Record<Pollutant, Prediction>>;
}

export const INVERSE_DISTANCE = 'idw';
export const WALKS_LEVEL = 'level';
export const SEGMENT_MEDIAN = 'segment-median';

/** What every gain is measured against. */
export const baselineOf = <Named extends { id: string }>(entries: readonly Named[]): Named | undefined =>
  entries.find(({ id }) => id === INVERSE_DISTANCE || id === WALKS_LEVEL);

const PARTS = ['value', 'low', 'high'] as const;

export function blankPrediction(count: number): Prediction {
  const blank = (): Float32Array => new Float32Array(count).fill(NaN);
  return { value: blank(), low: blank(), high: blank() };
}

/** The entries of one or more folds in a row. */
export interface Piece {
  /** Where its readings start and end in the split. */
  start: number;
  end: number;
  entries: Entry[];
}

/** Pieces that follow one another, as one. */
export function joinPieces(pieces: readonly Piece[]): Piece {
  const [start, end] = [pieces[0].start, pieces[pieces.length - 1].end];
  const entries = pieces[0].entries.map(({ id }, index) => {
    const predicted: Entry['predicted'] = {};
    for (const piece of pieces) {
      for (const pollutant of POLLUTANTS) {
        const own = piece.entries[index].predicted[pollutant];
        if (!own) continue;
        const whole = (predicted[pollutant] ??= blankPrediction(end - start));
        for (const part of PARTS) whole[part].set(own[part], piece.start - start);
      }
    }
    return { id, predicted };
  });
  return { start, end, entries };
}
