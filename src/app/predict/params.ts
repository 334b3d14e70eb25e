import { parseRun, PROTOCOLS, SUPPORTS, type ModelRun, type Protocol } from '../../evaluation';
import { choiceParam, textParam } from '../state/param-kinds';
import type { Param } from '../state/params';

export const TABS = ['fit', 'errors', 'inputs', 'forecast', 'compare'] as const;
export const tabParam = choiceParam('predict', TABS);

/** A study may have both readings and surveys to be scored on. */
export const subjectParam = choiceParam('of', ['readings', 'streets']);

export const supportParam = choiceParam('scored', SUPPORTS);

export const mapErrorParam = choiceParam('error', ['bias', 'rmse']);

/** The id of the leaderboard's chosen entry. */
export const entryParam = textParam('model');

export const protocolParam: Param<Protocol | undefined> = {
  name: 'holdout',
  read: (text) => PROTOCOLS.find((protocol) => protocol === text),
  write: (protocol) => protocol,
};

export const MOST_RUNS = 4;

/** The analyst's own runs, beside the standard ones. */
export const runsParam: Param<ModelRun[]> = {
  name: 'runs',
  read: (text = '') => {
    const runs = text.split(',').flatMap((id) => parseRun(id) ?? []);
    const changed = runs.filter(({ id, settings }) => id !== settings.kind);
    return [...new Map(changed.map((run) => [run.id, run])).values()].slice(0, MOST_RUNS);
  },
  write: (runs) => runs.map(({ id }) => id).join() || undefined,
};
