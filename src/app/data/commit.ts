import type { Measurements } from '../../core/measurements';
import { memoise } from '../../core/memo';
import { Problem } from '../../core/problem';
import { newStudy } from '../../core/study';
import type { ImportJobs, Proposal } from '../../workers/import';
import type { InputOf } from '../jobs/worker-client';
import { addStudy, editStudy } from '../studies/edit';
import { importWorker } from './worker';

type ReadInput = InputOf<ImportJobs['read']>;

/** One object for each study, since a job tells its inputs apart by identity. */
export const measurementsOf = memoise(({ imports, edits, zone }: Measurements): Measurements => ({
  imports,
  edits,
  zone,
}));

/** Stores what was previewed, in one step. If another tab has changed the study since, the files are read into that. */
export async function commitImport(proposal: Proposal, input: ReadInput, name: string): Promise<boolean> {
  const { added, zone, simulated, merged } = proposal;
  if (!merged)
    return addStudy(newStudy({ name, zone, imports: [added], origin: simulated ? 'simulated' : 'own' }));
  return editStudy(async (study) => {
    const unchanged = study.imports === input.into?.imports && study.edits === input.into.edits;
    const { proposal: own, problem } = unchanged
      ? { proposal }
      : await importWorker.run('read', { ...input, into: measurementsOf(study), onlyIfNear: false });
    if (!own) throw new Problem(problem!);
    // A study is in UTC only for want of a position.
    return {
      ...study,
      imports: [...study.imports, own.added],
      zone: study.zone === 'UTC' ? own.zone : study.zone,
    };
  });
}
