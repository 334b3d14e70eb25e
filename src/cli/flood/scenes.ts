import { openAsBlob } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { NO_FLOOD, type Scene, type SceneReading } from '../../core/flood';
import { Problem } from '../../core/problem';
import { mergeFlood, readFloodFiles, type NamedBlob } from '../../formats';
import { printNotes } from '../output';
import { statOf } from '../paths';
import { lacking, studyAt } from '../study';
import { text } from './text';

async function filesAt(path: string): Promise<NamedBlob[]> {
  const found = await statOf(path);
  const names = found.isDirectory()
    ? (await readdir(path)).filter((name) => /^[^.].*\.(tiff?|png)$/i.test(name))
    : [];
  const paths = found.isDirectory() ? names.sort().map((name) => join(path, name)) : [path];
  return Promise.all(paths.map(async (each) => ({ name: basename(each), file: await openAsBlob(each) })));
}

/** The scenes of a folder, each with its mask if it has one, the one scene of a file, or those of a study. */
export async function scenesAt(path: string, reading: Partial<SceneReading>): Promise<Scene[]> {
  const stored = (await studyAt(path))?.flood.scenes;
  if (stored && !stored.length) throw lacking(path, 'scenes');
  if (stored) return stored.map((scene) => ({ ...scene, ...reading }));
  const read = await readFloodFiles(await filesAt(path));
  if (!read.scenes.length) throw new Problem(text.noScenes, { path });
  if (!reading.bands) printNotes(read.notes);
  return mergeFlood(NO_FLOOD, read).evidence.scenes.map((scene) => ({ ...scene, ...reading }));
}
