import { bytesOf, MEGABYTE, sizeOf, type Source } from '../../../formats';

async function sameBytes(ours: Source, theirs: Source): Promise<boolean> {
  if (sizeOf(ours) !== sizeOf(theirs)) return false;
  for (let from = 0; from < sizeOf(ours); from += MEGABYTE) {
    const [own, other] = await Promise.all(
      [ours, theirs].map((file) => bytesOf(file, from, from + MEGABYTE)),
    );
    for (let at = 0; at < own.length; at++) if (own[at] !== other[at]) return false;
  }
  return true;
}

/**
 * Those of the arriving files that are not waiting already. A browser gives a file no folder unless the folder
 * itself was dropped, so two files may share a name, a size and a date: only their bytes tell. The later one is
 * renamed, as "log (2).csv".
 */
export async function newcomers(waiting: readonly Source[], arriving: readonly Source[]): Promise<Source[]> {
  const byName = new Map(waiting.map((file) => [file.name, file]));
  const added: Source[] = [];
  for (const file of arriving) {
    const [, stem, ending] = /^(.+?)((?:\.\w+){0,2})$/s.exec(file.name) ?? ['', '', ''];
    let [name, copy] = [file.name, 1];
    while (byName.has(name) && !(await sameBytes(file, byName.get(name)!)))
      name = `${stem} (${++copy})${ending}`;
    if (byName.has(name)) continue;
    added.push({ ...file, name });
    byName.set(name, file);
  }
  return added;
}

/** The waiting file that a message is about, which may name something inside it. */
export function fileNamed(waiting: readonly Source[], named: unknown): Source | undefined {
  if (typeof named !== 'string') return undefined;
  const holds = ({ name }: Source): boolean => `${named}/`.startsWith(`${name.replace(/\.gz$/i, '')}/`);
  return waiting.find(({ name }) => name === named) ?? waiting.find(holds);
}
