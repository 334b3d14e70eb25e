import { nanoid } from 'nanoid';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { Problem } from '../core/problem';
import type { Study } from '../core/study';
import { checkParts, checkWhole } from './check';
import { checkVersion, migrate, STUDY_VERSION, type StoredParts } from './migrations';
import { storageText } from './text';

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

/** The study was deleted, most likely in another tab. */
export class StudyDeleted extends Problem {
  readonly restorable: boolean;

  constructor({ restorable }: { restorable: boolean }) {
    super(restorable ? storageText.deleted : storageText.purged);
    this.restorable = restorable;
  }
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ('studies' | 'parts')[], Mode>;

async function readParts(
  transaction: Transaction<'readonly' | 'readwrite'>,
  id: string,
  names: string[],
): Promise<StoredParts> {
  const store = transaction.objectStore('parts');
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await store.get([id, name])])),
  );
}

const wasStored = ({ revisions }: Snapshot<unknown>): boolean => partNames(revisions).length > 0;

const newerParts = (entry: StudyEntry, known: Snapshot<unknown>): PartName[] =>
  partNames(entry.revisions).filter((name) => entry.revisions[name] !== known.revisions[name]);

/**
 * Lays the stored parts that `known` lacks or has an older revision of over it. The others keep their identity.
 * A study of an older version is migrated in memory alone, so it opens on a full disk too.
 */
export async function readStudy<Parts extends Partial<Study>>(
  id: string,
  known: Snapshot<Parts>,
): Promise<Snapshot<Parts>> {
  const transaction = (await database()).transaction(['studies', 'parts']);
  const entry = await transaction.objectStore('studies').get(id);
  if (entry ? entry.deletedAt : wasStored(known)) throw new StudyDeleted({ restorable: !!entry });
  if (!entry) return known;
  const isOld = checkVersion(entry.version) < STUDY_VERSION;
  const newer = newerParts(entry, known);
  if (!newer.length) return known;
  // A migration may make one part out of several.
  const stored = await readParts(transaction, id, isOld ? partNames(entry.revisions) : newer);
  const parts = checkParts(migrate(stored, entry.version));
  return { study: { ...known.study, ...parts }, revisions: entry.revisions };
}

const freshRevisions = (names: string[]): Revisions =>
  Object.fromEntries(names.map((name) => [name, nanoid()]));

/**
 * Rewrites the parts of an older version. Each gets a new revision, so a tab of the older release finds its copy
 * out of date, and then that it cannot read this one: it stores nothing more.
 */
async function upgrade(transaction: Transaction<'readwrite'>, entry: StudyEntry): Promise<Revisions> {
  const store = transaction.objectStore('parts');
  const older = await readParts(transaction, entry.id, partNames(entry.revisions));
  const newer = migrate(older, entry.version);
  for (const name of Object.keys(older)) if (!(name in newer)) await store.delete([entry.id, name]);
  for (const [name, part] of Object.entries(newer))
    if (part !== older[name]) await store.put(part, [entry.id, name]);
  return freshRevisions(Object.keys(newer));
}

/**
 * Stores the parts of `study` that differ from `base`, all or none. Gives undefined, storing nothing, when
 * another tab has saved or deleted the study since `base` was read.
 */
export async function writeStudy(
  study: Study,
  base: Snapshot<Partial<Study>>,
): Promise<Snapshot | undefined> {
  const { id, name, origin } = study;
  const changed = partNames({ ...base.study, ...study }).filter((part) => study[part] !== base.study[part]);
  // Once stored, it would keep the whole study from opening.
  checkParts(Object.fromEntries(changed.map((part) => [part, study[part]])), storageText.malformedChange);
  const transaction = (await database()).transaction(['studies', 'parts'], 'readwrite');
  const write = async (): Promise<Snapshot | undefined> => {
    const entry = await transaction.objectStore('studies').get(id);
    if (entry ? entry.deletedAt || newerParts(entry, base).length : wasStored(base)) return undefined;
    const kept =
      entry && entry.version !== STUDY_VERSION ? await upgrade(transaction, entry) : entry?.revisions;
    const revisions = { ...kept, ...freshRevisions(changed) };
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

/** A study of which every part is stored. */
export async function readWholeStudy(id: string): Promise<Snapshot> {
  const read = await readStudy(id, { study: {}, revisions: {} });
  if (!wasStored(read)) throw new Problem(storageText.missing);
  return { ...read, study: checkWhole(read.study) };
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
