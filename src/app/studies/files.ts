import { useOpenStudies } from '../state/study';
import { download } from '../ui/download';
import { addStudy } from './edit';
import { loadStudy } from './open';
import { studyWorker } from './worker';

const EXTENSION = '.kazemichi';

/** Saves a study as one file, with any edits that the browser could not store. */
export async function exportStudy(id: string): Promise<void> {
  const { study } = useOpenStudies.getState().open[id] ?? (await loadStudy(id));
  download(study.name + EXTENSION, await studyWorker.run('pack', { study }), study.origin === 'simulated');
}

/** Opens an exported study as a new one, so that it never overwrites the study that it came from. */
export async function openStudyFile(file: Blob): Promise<void> {
  const study = await studyWorker.run('unpack', { file });
  // A saved live study is no longer live.
  await addStudy({
    ...study,
    id: crypto.randomUUID(),
    origin: study.origin === 'live' ? 'own' : study.origin,
  });
}
