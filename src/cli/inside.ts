import { realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

/** The real path of a file in a folder. Undefined if there is none, or if `..` or a link leads out of the folder. */
export async function fileInside(folder: string, name: string): Promise<string | undefined> {
  try {
    const [root, path] = await Promise.all([realpath(folder), realpath(join(folder, name))]);
    return path.startsWith(root + sep) && (await stat(path)).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}
