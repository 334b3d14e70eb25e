import type { Study } from '../../core/study';
import { useOpenStudies } from '../state/study';
import { download } from '../ui/download';
import { copyId } from './copies';
import { addStudy } from './edit';
import { loadStudy } from './open';
import { studyWorker } from './worker';

const EXTENSION = '.kazemichi';

/** With any edits that the browser could not store. */
export async function studyToExport(id: string): Promise<Study> {
  return (useOpenStudies.getState().open[id] ?? (await loadStudy(id))).study;
}

/** Saves a study as one file. Readings that were removed go into it only on request, since they may show a home. */
export async function exportStudy(study: Study, { keepRemoved = false } = {}): Promise<void> {
  const file = await studyWorker.run('pack', { study, keepRemoved });
  download(study.name + EXTENSION, file, study.origin === 'simulated');
}

/** Opens an exported study as a copy. */
export async function openStudyFile(file: Blob): Promise<void> {
  const study = await studyWorker.run('unpack', { file });
  // A saved live study is no longer live.
  await addStudy({
    ...study,
    id: copyId(study.id),
    origin: study.origin === 'live' ? 'own' : study.origin,
  });
}
