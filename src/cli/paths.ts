import type { Stats } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { messages } from '../core/messages';
import { Problem } from '../core/problem';

export const pathText = messages('paths', {
  missing: { en: '{path}: no such file or folder.', ja: '{path}: ファイルまたはフォルダーがありません。' },
  folder: {
    en: '{path} is a folder. Name one file.',
    ja: '{path} はフォルダーです。ファイルを 1 つ指定してください。',
  },
  emptyFolder: { en: '{path}: the folder is empty.', ja: '{path}: フォルダーが空です。' },
});

export async function statOf(path: string): Promise<Stats> {
  return stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' || error.code === 'ENOTDIR'
      ? new Problem(pathText.missing, { path })
      : error;
  });
}

export async function refuseFolder(path: string): Promise<void> {
  if ((await statOf(path)).isDirectory()) throw new Problem(pathText.folder, { path });
}

export async function readText(path: string): Promise<string> {
  await refuseFolder(path);
  return new TextDecoder().decode(await readFile(path));
}

/** The real path of a file in a folder. Undefined if there is none, or if `..` or a link leads out of the folder. */
export async function fileInside(folder: string, name: string): Promise<string | undefined> {
  try {
    const [root, path] = await Promise.all([realpath(folder), realpath(join(folder, name))]);
    return path.startsWith(root + sep) && (await stat(path)).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}
