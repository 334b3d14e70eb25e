import type { Import, Measurements } from '../../../core/measurements';
import { memoise } from '../../../core/memo';
import { note } from '../../../core/messages';
import { Problem } from '../../../core/problem';
import { newStudy } from '../../../core/study';
import { formatsText } from '../../../formats';
import { filesInUse, zoneOf } from '../../../measurements';
import type { ImportJobs, Proposal } from '../../../workers/import';
import type { InputOf } from '../../jobs/worker-client';
import { currentStudy } from '../../state/study';
import { addStudy, editStudy } from '../../studies/edit';
import { toast } from '../../ui/toast';
import { offerUndo } from '../../studies/offer';
import { record } from '../changes/record';
import { importWorker } from '../worker';
import { importText as text } from './text';

export type ReadInput = InputOf<ImportJobs['read']>;

/** One object for each study, since a job tells its inputs apart by identity. */
export const measurementsOf = memoise(({ imports, edits, zone }: Measurements): Measurements => ({
  imports,
  edits,
  zone,
}));

/** Whether every file of an import corrects one that the study uses. */
export function onlyReplaces({ files }: Import, into: Measurements): boolean {
  const used = new Set(filesInUse(into).map(({ id }) => id));
  return files.every(({ replaces = [] }) => replaces.some((id) => used.has(id)));
}

/** If another tab has changed the study since the preview, the files are read into that. */
async function addToStudy(previewed: Proposal, input: ReadInput): Promise<void> {
  const before = currentStudy();
  let proposal = previewed;
  const stored = await editStudy(async (study) => {
    if (study.imports !== input.into?.imports || study.edits !== input.into.edits) {
      const again = await importWorker.run('read', {
        ...input,
        into: measurementsOf(study),
        onlyIfNear: false,
      });
      if (!again.proposal) throw new Problem(again.problem!);
      proposal = again.proposal;
    }
    if (proposal.nothingNew) return study;
    // A study is in UTC only for want of a position. A zone that was chosen stays an edit, to be undone.
    const zone = study.zone === 'UTC' && zoneOf(study) === 'UTC' ? proposal.zone : study.zone;
    return { ...study, imports: [...study.imports, proposal.added], zone };
  });
  const { added, nothingNew } = proposal;
  if (nothingNew) return toast(formatsText.nothingNew);
  const said = note(onlyReplaces(added, before) ? text.replaced : text.added, { name: before.name });
  if (stored) offerUndo(said, before.id, () => record({ kind: 'remove', what: 'import', ids: [added.id] }));
}

/** Stores what was previewed, in one step, and says so only if it was stored. */
export async function commitImport(proposal: Proposal, input: ReadInput, name: string): Promise<void> {
  const { added, zone, simulated, merged } = proposal;
  if (merged) return addToStudy(proposal, input);
  const study = newStudy({ name, zone, imports: [added], origin: simulated ? 'simulated' : 'own' });
  if (await addStudy(study)) toast(note(text.created, { name }), { tone: 'good' });
}
