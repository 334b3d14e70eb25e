import { useCallback, useMemo } from 'react';
import { create } from 'zustand';
import type { Note } from '../../core/messages';
import {
  baselineOf,
  contenders,
  DEFAULT_RUN,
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
import { useStandardEntries } from './use-standard-entries';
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
  /** The training for pollutants that are not on show. */
  others?: Job;
  /** The board with every pollutant, for exports. */
  whole?: Board;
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
  const { awaited, others, entries: standard, whole } = useStandardEntries(split, measure);
  const trained = awaited.every(({ data }) => data);
  const own = useEntries(trained ? split : undefined, runs);
  const outside = useJob(scorer, 'readPredictions', split && file && { split, file, zone });
  const boardOf = useCallback(
    (entries?: PackedEntry[]): Board | undefined =>
      split &&
      entries && {
        split,
        entries: [...entries, ...(own.data ?? []), ...(outside.data?.entries ?? [])],
        measure,
        scale,
        support,
        simulated: origin === 'simulated',
      },
    [split, own.data, outside.data, measure, scale, support, origin],
  );
  const board = useMemo(() => boardOf(standard), [boardOf, standard]);
  const scoring = useJob(scorer, 'leaderboard', board, { keepAcross: ['entries'] });

  const results = useMemo(() => {
    if (!board || !trained || !scoring.data?.answer) return undefined;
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
  }, [board, trained, scoring.data, chosenId, file]);

  const status = [splitting, ...awaited].find(({ data }) => !data) ?? scoring;
  return {
    split,
    status,
    own,
    others,
    outside,
    results,
    whole: boardOf(whole),
    scores: scoring.data?.scores,
  };
}
