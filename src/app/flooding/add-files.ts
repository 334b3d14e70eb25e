import { max } from 'd3';
import type { FloodEvidence } from '../../core/flood';
import type { Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { mergeFlood, stemOf } from '../../formats';
import { setParam } from '../state/params';
import { openView, timeParam } from '../state/selection';
import { currentStudy } from '../state/study';
import { editOwnStudy } from '../studies/edit';
import { floodTabParam, sceneParam } from './params';
import { floodText as text } from './text';
import { postWorker } from './worker';

function latestTimeOf({ scenes, posts }: FloodEvidence): number | undefined {
  return max([...scenes, ...posts], ({ time }) => time);
}

/** Adds scenes, masks, posts and photos to the user's study, or starts one, and shows them. */
export async function addFloodFiles(files: File[]): Promise<Note[]> {
  const study = currentStudy();
  const read = await postWorker.run('read', {
    files: files.map((file) => ({ name: file.name, file })),
    held: study.origin === 'own' ? study.flood.scenes : [],
    zone: study.origin === 'own' ? study.zone : Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const { scenes, posts } = read;
  const held = study.origin === 'own' ? study.flood : undefined;
  if (!scenes.length && !posts.length && !held?.scenes.length && !held?.posts.length) {
    throw new Problem(text.nothingToAdd);
  }
  let notes: Note[] = [];
  const name =
    scenes[0]?.name ?? stemOf((files.find((file) => file.name.endsWith('.json')) ?? files[0]).name);
  await editOwnStudy(
    (latest) => {
      const merged = mergeFlood(latest.flood, read);
      notes = merged.notes;
      return { ...latest, flood: merged.evidence };
    },
    { name, zone: read.zone },
  );
  openView('flood');
  if (scenes.length) setParam(sceneParam, currentStudy().flood.scenes.at(-scenes.length)?.name);
  if (scenes.length || posts.length) setParam(floodTabParam, scenes.length ? 'satellite' : 'posts');
  const latest = latestTimeOf(currentStudy().flood);
  if (latest !== undefined) setParam(timeParam, latest);
  return notes;
}
