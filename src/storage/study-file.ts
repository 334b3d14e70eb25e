import {
  strFromU8,
  strToU8,
  unzipSync,
  zipSync,
  type UnzipFileInfo,
  type Unzipped,
  type Zippable,
} from 'fflate';
import { Problem } from '../core/problem';
import type { Study } from '../core/study';
import { checkStudy } from './check';
import { checkVersion, migrate, STUDY_VERSION, type StoredParts } from './migrations';
import { storageText } from './text';

const MANIFEST = 'study.json';
const FORMAT = 'kazemichi-study';
const LIMIT_GIGABYTES = 2;

const ARRAYS = {
  Float64Array,
  Float32Array,
  Uint32Array,
  Int32Array,
  Uint16Array,
  Int16Array,
  Uint8Array,
  Int8Array,
  Uint8ClampedArray,
};

/** Stands in the manifest for a value that JSON cannot hold. */
type StandIn =
  | { $kazemichi: 'number'; text: string }
  | { $kazemichi: 'array'; entry: string; type: keyof typeof ARRAYS }
  | { $kazemichi: 'blob'; entry: string; type: string; name?: string };

function checkSize(bytes: number): void {
  if (bytes > LIMIT_GIGABYTES * 1e9) throw new Problem(storageText.tooLarge, { gigabytes: LIMIT_GIGABYTES });
}

/** A zip of the study as JSON, with each column and each blob as an entry of its own. */
export async function packStudy(study: Study): Promise<Blob> {
  const attached: (Blob | Uint8Array)[] = [];
  const attach = (content: Blob | Uint8Array): string => `data/${attached.push(content) - 1}`;
  const standIn = (value: unknown): StandIn | undefined => {
    if (typeof value === 'number' && !Number.isFinite(value))
      return { $kazemichi: 'number', text: String(value) };
    if (value instanceof Blob)
      return { $kazemichi: 'blob', entry: attach(value), type: value.type, name: (value as File).name };
    if (!ArrayBuffer.isView(value)) return undefined;
    const entry = attach(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { $kazemichi: 'array', entry, type: (value as Uint8Array)[Symbol.toStringTag] };
  };
  const manifest = JSON.stringify(
    { format: FORMAT, version: STUDY_VERSION, study },
    (_key, value: unknown) => standIn(value) ?? value,
  );
  checkSize(
    attached.reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), manifest.length),
  );

  const entries: Zippable = { [MANIFEST]: strToU8(manifest) };
  for (const [index, part] of attached.entries()) {
    // Photos and scenes are compressed already.
    entries[`data/${index}`] =
      part instanceof Blob ? [new Uint8Array(await part.arrayBuffer()), { level: 0 }] : part;
  }
  return new Blob([zipSync(entries, { level: 1 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}

function revive(value: unknown, entries: Unzipped): unknown {
  const standIn = value as StandIn | null;
  const bytesOf = (entry: string): ArrayBuffer => entries[entry].slice().buffer;
  switch (standIn?.$kazemichi) {
    case 'number':
      return Number(standIn.text);
    case 'array':
      return new ARRAYS[standIn.type](bytesOf(standIn.entry));
    case 'blob': {
      const { entry, name, type } = standIn;
      return name === undefined
        ? new Blob([bytesOf(entry)], { type })
        : new File([bytesOf(entry)], name, { type });
    }
    default:
      return value;
  }
}

export async function unpackStudy(file: Blob): Promise<Study> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    let unpacked = 0;
    const fits = ({ originalSize }: UnzipFileInfo): boolean => {
      checkSize((unpacked += originalSize));
      return true;
    };
    const entries = unzipSync(bytes, { filter: fits });
    const manifest = strFromU8(entries[MANIFEST]);
    // The version is read first, since a newer one may hold stand-ins that are unknown here.
    const version = checkVersion((JSON.parse(manifest) as { version?: unknown }).version);
    const { study } = JSON.parse(manifest, (_key, value) => revive(value, entries)) as { study: StoredParts };
    return checkStudy(migrate(study, version));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(storageText.damaged);
  }
}
