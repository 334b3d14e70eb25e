import { nanoid } from 'nanoid';
import type { FloodEvidence, Post } from '../../core/flood';
import { note, type Note } from '../../core/messages';
import { stemOf } from '../source';
import { freeId } from '../../core/names';
import type { FloodFiles } from './import';
import { sceneFinder } from './names';
import { text } from './text';

/** Adds files to a study's evidence. A post read again keeps its photo and its mark. */
export function mergeFlood(
  held: FloodEvidence,
  added: FloodFiles,
): { evidence: FloodEvidence; notes: Note[] } {
  const scenes = new Map(held.scenes.map((scene) => [scene.name, scene]));
  // By the name of its file, the latest such scene.
  const nameOf = new Map(held.scenes.map(({ name }) => [name, name]));
  for (const scene of added.scenes) {
    const name = freeId(scene.name, (taken) => scenes.has(taken));
    scenes.set(name, { ...scene, name });
    nameOf.set(scene.name, name);
  }
  for (const { name, of } of added.repeats) {
    const first = [...scenes.values()].find(({ id }) => id === of);
    if (first) nameOf.set(name, first.name);
  }
  const posts = new Map<string, Post>(held.posts.map((post) => [post.id, post]));
  for (const post of added.posts) posts.set(post.id, { ...posts.get(post.id), ...post });
  const findScene = sceneFinder([...nameOf.keys()]);
  const unmatched: string[] = [];
  let [masks, photos] = [0, 0];
  for (const { name, file } of added.pictures) {
    const scene = /\.jpe?g$/i.test(name) ? undefined : scenes.get(nameOf.get(findScene(name) ?? '') ?? '');
    const post = posts.get(stemOf(name));
    if (scene) {
      scenes.set(scene.name, { ...scene, id: nanoid(), truth: file });
      masks++;
    } else if (post) {
      posts.set(post.id, { ...post, photo: file });
      photos++;
    } else unmatched.push(name);
  }
  return {
    evidence: { scenes: [...scenes.values()], posts: [...posts.values()] },
    notes: [
      ...(added.scenes.length || masks
        ? [note(text.scenesRead, { scenes: added.scenes.length, masks })]
        : []),
      ...(added.posts.length || photos ? [note(text.postsRead, { posts: added.posts.length, photos })] : []),
      ...(added.repeats.length
        ? [note(text.repeatedScene, { count: added.repeats.length, file: added.repeats[0].name })]
        : []),
      ...added.notes,
      ...(unmatched.length ? [note(text.unmatched, { count: unmatched.length, file: unmatched[0] })] : []),
    ],
  };
}
