import type { FloodEvidence, Post, Scene } from '../../core/flood';
import { note, type Note } from '../../core/messages';
import type { FloodFiles } from './import';
import { sceneFinder, stemOf } from './names';
import { text } from './text';

/** A scene that would take the name of one already there is numbered, since `B.tif` is many scenes' name. */
function withScenes(held: readonly Scene[], added: readonly Scene[]): Map<string, Scene> {
  const scenes = new Map(held.map((scene) => [scene.name, scene]));
  for (const scene of added) {
    const isOther = (name: string): boolean => (scenes.get(name) ?? scene).file.size !== scene.file.size;
    let { name } = scene;
    for (let number = 2; isOther(name); number++) name = `${scene.name} (${number})`;
    if (!scenes.has(name)) scenes.set(name, { ...scene, name });
  }
  return scenes;
}

/** Adds files to a study's evidence. A post read again keeps its photo and its mark. */
export function mergeFlood(
  held: FloodEvidence,
  added: FloodFiles,
): { evidence: FloodEvidence; notes: Note[] } {
  const scenes = withScenes(held.scenes, added.scenes);
  const posts = new Map<string, Post>(held.posts.map((post) => [post.id, post]));
  for (const post of added.posts) posts.set(post.id, { ...posts.get(post.id), ...post });
  const findScene = sceneFinder([...scenes.keys()]);
  const unmatched: string[] = [];
  let [masks, photos] = [0, 0];
  for (const { name, file } of added.pictures) {
    const scene = /\.jpe?g$/i.test(name) ? undefined : scenes.get(findScene(name) ?? '');
    const post = posts.get(stemOf(name));
    if (scene) {
      scenes.set(scene.name, { ...scene, id: crypto.randomUUID(), truth: file });
      masks++;
    } else if (post) {
      posts.set(post.id, { ...post, photo: file });
      photos++;
    } else unmatched.push(name);
  }
  return {
    evidence: { scenes: [...scenes.values()], posts: [...posts.values()] },
    notes: [
      note(text.imported, { scenes: added.scenes.length, masks, posts: added.posts.length, photos }),
      ...added.notes,
      ...(unmatched.length ? [note(text.unmatched, { count: unmatched.length, file: unmatched[0] })] : []),
    ],
  };
}
