import { FLAG_REASONS, type Edit, type Measurements, type RawFile } from '../core/measurements';

export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>;

export function editsOf<Kind extends Edit['kind']>(edits: readonly Edit[], kind: Kind): EditOf<Kind>[] {
  return edits.filter((edit): edit is EditOf<Kind> => edit.kind === kind);
}

export function removedIds(edits: readonly Edit[], what: EditOf<'remove'>['what']): Set<string> {
  return new Set(editsOf(edits, 'remove').flatMap((edit) => (edit.what === what ? edit.ids : [])));
}

/** The files that count: those of imports that were not undone, unless a later one corrects them. */
export function filesInUse({ imports, edits }: Pick<Measurements, 'imports' | 'edits'>): RawFile[] {
  const undone = removedIds(edits, 'import');
  const files = imports.flatMap(({ id, files: own }) => (undone.has(id) ? [] : own));
  const replaced = new Set(files.flatMap(({ replaces = [] }) => replaces));
  return files.filter(({ id }) => !replaced.has(id));
}

/** Edits that leave every flagged value in. */
export const KEEP_FLAGGED = FLAG_REASONS.map((reason): Edit => ({ kind: 'keep', reason, keep: true }));

export const zoneOf = ({ edits, zone }: Measurements): string => editsOf(edits, 'zone').at(-1)?.zone ?? zone;
