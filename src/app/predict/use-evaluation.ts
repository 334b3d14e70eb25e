import { useMemo } from 'react';
import { create } from 'zustand';
import type { Note } from '../../core/messages';
import {
  BASELINE,
  DEFAULT_RUN,
  STANDARD_RUNS,
  type Answer,
  type PackedEntry,
  type Score,
  type Split,
} from '../../evaluation';
import type { Board, Chosen } from '../../workers/evaluation';
import { useJob, type Job } from '../jobs/use-job';
import { useParam } from '../state/params';
import { aqiScaleParam } from '../state/selection';
import { useStudy } from '../state/study';
import { useMeasure } from '../ui/measure-picker';
import { entryParam, protocolParam, runsParam } from './params';
import { useEntries } from './use-entries';
import { scorer } from './workers';

/** Somebody else's prediction file, by study. It is not stored. */
export const useOutsideFiles = create<Record<string, File | undefined>>(() => ({}));

/** The leaderboard and the entry chosen on it. */
export interface Standings {
  board: Board;
  chosen: Chosen;
  answer: Answer;
  scores: Score[];
}

export interface Evaluation {
  split?: Split;
  /** The first step towards the leaderboard that is not done. */
  status: Job;
  own: Job;
  outside: Job<{ notes: Note[] }>;
  results?: Standings;
}

export function useEvaluation(): Evaluation {
  const { id: studyId, stations, traces, zone, origin } = useStudy();
  const [asked] = useParam(protocolParam);
  const [runs] = useParam(runsParam);
  const [chosenId] = useParam(entryParam);
  const [scale] = useParam(aqiScaleParam);
  const measure = useMeasure();
  const file = useOutsideFiles((files) => files[studyId]);

  const protocol = traces.time.length ? asked : undefined;
  const splitting = useJob(scorer, 'split', { stations, traces, zone, protocol });
  const split = splitting.data;
  const standard = useEntries(split, STANDARD_RUNS);
  const own = useEntries(standard.data && split, runs);
  const outside = useJob(scorer, 'readPredictions', split && file && { split, file, zone });
  const board = useMemo(
    () =>
      split &&
      standard.data && {
        split,
        entries: [...standard.data, ...(own.data ?? []), ...(outside.data?.entries ?? [])],
        measure,
        scale,
        simulated: origin === 'simulated',
      },
    [split, standard.data, own.data, outside.data, measure, scale, origin],
  );
  const scoring = useJob(scorer, 'leaderboard', board, { keepAcross: ['entries'] });

  const results = useMemo(() => {
    if (!board || !scoring.data) return undefined;
    const { scores, answer } = scoring.data;
    const named = (wanted?: string): PackedEntry | undefined => board.entries.find(({ id }) => id === wanted);
    const entry = (scores.some(({ id }) => id === chosenId) && named(chosenId)) || named(DEFAULT_RUN)!;
    const reference = named(BASELINE)!;
    return {
      board,
      scores,
      answer,
      chosen: { split: board.split, entry, reference, measure: board.measure, scale: board.scale },
    };
  }, [board, scoring.data, chosenId]);

  return { split, status: [splitting, standard].find(({ data }) => !data) ?? scoring, own, outside, results };
}
