import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Study } from '../core/study';
import { checkVersion, migrate, STUDY_VERSION, type StoredParts } from './migrations';

type PartName = keyof Study;

/** A token for each stored part, changed whenever that part is. */
export type Revisions = Partial<Record<PartName, string>>;

/** What the list of studies shows, and what tells a tab that its copy is out of date. */
export interface StudyEntry extends Pick<Study, 'id' | 'name' | 'origin'> {
  version: number;
  savedAt: number;
  revisions: Revisions;
  deletedAt?: number;
}

/** A study, and the stored revisions that it agrees with. */
export interface Snapshot<Parts = Study> {
  study: Parts;
  revisions: Revisions;
}

interface Schema extends DBSchema {
  studies: { key: string; value: StudyEntry };
  /** Whole columns in one record: row by row would be a hundred times slower. */
  parts: { key: [id: string, part: string]; value: unknown };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('kazemichi', 1, {
    upgrade: (db) => {
      db.createObjectStore('studies', { keyPath: 'id' });
      db.createObjectStore('parts');
    },
  }));
}

export async function listStudies(): Promise<StudyEntry[]> {
  return (await (await database()).getAll('studies')).toSorted((a, b) => b.savedAt - a.savedAt);
}

/** Rewrites a study of an older version, all or nothing. */
async function upgrade(id: string): Promise<void> {
  const isCurrent = (entry?: StudyEntry): boolean => !entry || checkVersion(entry.version) === STUDY_VERSION;
  if (isCurrent(await (await database()).get('studies', id))) return;
  const transaction = (await database()).transaction(['studies', 'parts'], 'readwrite');
  const [studies, parts] = [transaction.objectStore('studies'), transaction.objectStore('parts')];
  const entry = await studies.get(id);
  if (!entry || isCurrent(entry)) return;
  const older: StoredParts = {};
  for (const name of partNames(entry.revisions)) older[name] = await parts.get([id, name]);
  const newer = migrate(older, entry.version);
  await Promise.all([
    ...Object.keys(older).map((name) => !(name in newer) && parts.delete([id, name])),
    ...Object.entries(newer).map(([name, part]) => part !== older[name] && parts.put(part, [id, name])),
    studies.put({
      ...entry,
      version: STUDY_VERSION,
      revisions: Object.fromEntries(Object.keys(newer).map((name) => [name, crypto.randomUUID()])),
    }),
    transaction.done,
  ]);
}

/** Lays the stored parts that `known` lacks or has an older revision of over it. The others keep their identity. */
export async function readStudy<Parts extends Partial<Study>>(
  id: string,
  known: Snapshot<Parts>,
): Promise<Snapshot<Parts>> {
  await upgrade(id);
  const transaction = (await database()).transaction(['studies', 'parts']);
  const entry = await transaction.objectStore('studies').get(id);
  if (!entry) return known;
  const newer = partNames(entry.revisions).filter((name) => entry.revisions[name] !== known.revisions[name]);
  if (!newer.length) return known;
  const parts = await Promise.all(
    newer.map(async (name) => [name, await transaction.objectStore('parts').get([id, name])]),
  );
  return { study: { ...known.study, ...Object.fromEntries(parts) }, revisions: entry.revisions };
}

/**
 * Stores the parts of `study` that differ from `base`, all or none. Gives undefined, storing nothing, when
 * another tab has saved since `base` was read.
 */
export async function writeStudy(
  study: Study,
  base: Snapshot<Partial<Study>>,
): Promise<Snapshot | undefined> {
  const { id, name, origin } = study;
  const transaction = (await database()).transaction(['studies', 'parts'], 'readwrite');
  const write = async (): Promise<Snapshot | undefined> => {
    const stored = (await transaction.objectStore('studies').get(id))?.revisions ?? {};
    if (partNames(stored).some((part) => stored[part] !== base.revisions[part])) return undefined;
    // A study that another tab has purged is stored whole again.
    const purged = partNames(base.revisions).some((part) => !stored[part]);
    const changed = partNames({ ...base.study, ...study }).filter(
      (part) => purged || study[part] !== base.study[part],
    );
    const revisions = {
      ...stored,
      ...Object.fromEntries(changed.map((part) => [part, crypto.randomUUID()])),
    };
    for (const part of changed) await transaction.objectStore('parts').put(study[part], [id, part]);
    await transaction
      .objectStore('studies')
      .put({ id, name, origin, version: STUDY_VERSION, savedAt: Date.now(), revisions });
    return { study, revisions };
  };
  const abort = (error: unknown): never => {
    // A `put` that throws at once leaves the transaction open, and it would commit the parts before it.
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [written] = await Promise.all([write().catch(abort), transaction.done]);
  return written;
}

/** A deleted study is only marked, so that deleting can be undone. */
export async function markDeleted(id: string, deletedAt: number | undefined): Promise<void> {
  const { store, done } = (await database()).transaction('studies', 'readwrite');
  const entry = await store.get(id);
  await Promise.all([entry && store.put({ ...entry, deletedAt }), done]);
}

export async function purgeStudy(id: string): Promise<void> {
  const transaction = (await database()).transaction(['studies', 'parts'], 'readwrite');
  await Promise.all([
    transaction.objectStore('studies').delete(id),
    transaction.objectStore('parts').delete(IDBKeyRange.bound([id], [id, []])),
    transaction.done,
  ]);
}

function partNames(parts: Partial<Record<PartName, unknown>>): PartName[] {
  return Object.keys(parts) as PartName[];
}
