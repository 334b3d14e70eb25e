import { useMemo } from 'react';
import { create } from 'zustand';
import type { Note } from '../../core/messages';
import {
  baselineOf,
  contenders,
  DEFAULT_RUN,
  LEARNING_RUNS,
  QUICK_RUNS,
  type Answer,
  type PackedEntry,
  type Score,
  type Split,
} from '../../evaluation';
import type { Board, Chosen } from '../../workers/evaluation';
import { useAirInputs } from '../air/use-air-inputs';
import { useJob, type Job } from '../jobs/use-job';
import { useParam } from '../state/params';
import { aqiScaleParam } from '../state/selection';
import { useStudy } from '../state/study';
import { useMeasure } from '../ui/measure-picker';
import { entryParam, protocolParam, runsParam, supportParam } from './params';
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
  notes: Note[];
  /** The prediction file that the link names, where it has not been chosen on this page. */
  lostFile?: string;
}

export interface Evaluation {
  split?: Split;
  /** The first step towards the leaderboard that is not done. */
  status: Job;
  own: Job;
  outside: Job<{ notes: Note[] }>;
  results?: Standings;
  /** The leaderboard so far. The models that learn nothing are on it before there are `results`. */
  scores?: Score[];
}

export function useEvaluation(): Evaluation {
  const { id: studyId, traces, zone, origin } = useStudy();
  const [asked] = useParam(protocolParam);
  const [runs] = useParam(runsParam);
  const [chosenId] = useParam(entryParam);
  const [askedSupport] = useParam(supportParam);
  const [scale] = useParam(aqiScaleParam);
  const measure = useMeasure();
  const file = useOutsideFiles((files) => files[studyId]);

  const inputs = useAirInputs();
  const protocol = traces.time.length ? asked : undefined;
  const splitting = useJob(scorer, 'split', inputs && { ...inputs, protocol });
  const split = splitting.data;
  const support = split?.matching ? askedSupport : 'reading';
  const quick = useEntries(split, QUICK_RUNS);
  const learnt = useEntries(quick.data && split, LEARNING_RUNS);
  const own = useEntries(learnt.data && split, runs);
  const outside = useJob(scorer, 'readPredictions', split && file && { split, file, zone });
  const board = useMemo(
    () =>
      split &&
      quick.data && {
        split,
        entries: [
          ...quick.data,
          ...(learnt.data ?? []),
          ...(own.data ?? []),
          ...(outside.data?.entries ?? []),
        ],
        measure,
        scale,
        support,
        simulated: origin === 'simulated',
      },
    [split, quick.data, learnt.data, own.data, outside.data, measure, scale, support, origin],
  );
  const scoring = useJob(scorer, 'leaderboard', board, { keepAcross: ['entries'] });

  const results = useMemo(() => {
    if (!board || !learnt.data || !scoring.data?.answer) return undefined;
    const { entries: all, simulated: _, ...contest } = board;
    const entries = contenders(board.split, all, board.measure);
    const named = (wanted?: string): PackedEntry | undefined => entries.find(({ id }) => id === wanted);
    const entry =
      (scoring.data.scores.some(({ id }) => id === chosenId) && named(chosenId)) || named(DEFAULT_RUN)!;
    const lostFile = file ? undefined : /^file:(.*)/.exec(chosenId ?? '')?.[1];
    return {
      ...scoring.data,
      answer: scoring.data.answer,
      board,
      lostFile,
      chosen: { ...contest, entry, reference: baselineOf(entries)! },
    };
  }, [board, learnt.data, scoring.data, chosenId, file]);

  const status = [splitting, quick, learnt].find(({ data }) => !data) ?? scoring;
  return { split, status, own, outside, results, scores: scoring.data?.scores };
}
