import { note, type Note } from '../../../core/messages';
import type { Receiver, SortedFiles } from '../../../formats';
import { openView } from '../../state/selection';
import { toast } from '../../ui/toast';
import { importText as text } from './text';

/** Each is loaded only when a file is for it. */
const RECEIVERS: Partial<Record<Receiver, (files: File[]) => Promise<Note[]>>> = {
  async study(files) {
    const { openStudyFile } = await import('../../studies/files');
    for (const file of files) await openStudyFile(file);
    return [text.studyOpened];
  },
  async streets(files) {
    const { addStreetFile } = await import('../../streets/add-file');
    const notes: Note[] = [];
    for (const file of files) notes.push(...(await addStreetFile(file)));
    return notes;
  },
  flood: async (files) => (await import('../../flooding/add-files')).addFloodFiles(files),
  lifelog: async (files) => (await import('../../album/add-files')).addLifelogFiles(files),
};

/** Gives the files that are not readings to the parts of the app that read them. */
export async function handOn({ readings, others }: SortedFiles): Promise<void> {
  const notes: Note[] = [];
  for (const [receiver, receive] of Object.entries(RECEIVERS)) {
    const files = others[receiver as Receiver];
    if (files.length) notes.push(...(await receive(files)));
  }
  // Streets that come with readings are their background, and alone they are for routes.
  if (others.streets.length && !readings.length && !others.flood.length && !others.lifelog.length)
    openView('route');
  if (notes.length)
    toast(notes.slice(0, 3).reduce((first, second) => note(text.bothNotes, { first, second })));
}
