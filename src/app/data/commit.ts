import { memoise } from '../../core/memo';
import { Problem } from '../../core/problem';
import type { Observations } from '../../core/readings';
import { newStudy } from '../../core/study';
import type { Imported } from '../../formats/import';
import type { ImportJobs } from '../../workers/import';
import type { InputOf } from '../jobs/worker-client';
import { addStudy, editStudy } from '../studies/edit';
import { importWorker } from './worker';

type ReadInput = InputOf<ImportJobs['read']>;

/** One object for each study, since a job tells its inputs apart by identity. */
export const observationsOf = memoise(({ stations, traces, zone }: Observations): Observations => ({
  stations,
  traces,
  zone,
}));

/** Stores what was previewed, in one step. If another tab has changed the study since, the files are read into that. */
export async function commitImport(imported: Imported, input: ReadInput, name: string): Promise<void> {
  const { stations, traces, zone, simulated, merged } = imported;
  if (!merged)
    return addStudy(newStudy({ name, zone, stations, traces, origin: simulated ? 'simulated' : 'own' }));
  return editStudy(async (study) => {
    if (study.stations === input.into?.stations && study.traces === input.into.traces)
      return { ...study, stations, traces, zone };
    const again = await importWorker.run('read', {
      ...input,
      into: observationsOf(study),
      onlyIfNear: false,
    });
    if (!again.imported) throw new Problem(again.problem!);
    return { ...study, ...observationsOf(again.imported) };
  });
}
