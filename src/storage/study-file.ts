import { strFromU8, strToU8, zipSync, type Zippable } from 'fflate';
import { Problem } from '../core/problem';
import type { Study } from '../core/study';
import { checkSize, readArchive } from './archive';
import { checkParts, checkWhole } from './check';
import { checkVersion, migrate, STUDY_VERSION, type StoredParts } from './migrations';
import { storageText } from './text';

const MANIFEST = 'study.json';
const FORMAT = 'kazemichi-study';

/** Columns and blobs share entries of about this size, since an entry costs far more than a short column. */
const ENTRY_BYTES = 8e6;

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

/** Where some bytes are. Version 1 gave each column and blob a whole entry. */
interface Extent {
  entry: string;
  offset?: number;
  bytes?: number;
}

/** Stands in the manifest for a value that JSON cannot hold. */
type StandIn =
  | { $kazemichi: 'number'; text: string }
  | ({ $kazemichi: 'array'; type: keyof typeof ARRAYS } & Extent)
  | ({ $kazemichi: 'blob'; type: string; name?: string } & Extent);

interface SharedEntry {
  name: string;
  pieces: (Blob | Uint8Array)[];
  bytes: number;
}

const sizeOf = (piece: Blob | Uint8Array): number => (piece instanceof Blob ? piece.size : piece.length);

function attach(entries: SharedEntry[], folder: string, piece: Blob | Uint8Array): Extent {
  if (!entries.length || entries.at(-1)!.bytes >= ENTRY_BYTES)
    entries.push({ name: `${folder}/${entries.length}`, pieces: [], bytes: 0 });
  const entry = entries.at(-1)!;
  const offset = entry.bytes;
  entry.pieces.push(piece);
  entry.bytes += sizeOf(piece);
  return { entry: entry.name, offset, bytes: sizeOf(piece) };
}

async function contentOf({ pieces, bytes }: SharedEntry): Promise<Uint8Array> {
  const content = new Uint8Array(bytes);
  let offset = 0;
  for (const piece of pieces) {
    content.set(piece instanceof Blob ? new Uint8Array(await piece.arrayBuffer()) : piece, offset);
    offset += sizeOf(piece);
  }
  return content;
}

/** A zip of the study as JSON, with its columns and blobs in entries beside it. */
export async function packStudy(study: Study): Promise<Blob> {
  const [columns, blobs]: SharedEntry[][] = [[], []];
  const standIn = (value: unknown): StandIn | undefined => {
    if (typeof value === 'number' && !Number.isFinite(value))
      return { $kazemichi: 'number', text: String(value) };
    if (value instanceof Blob)
      return {
        $kazemichi: 'blob',
        ...attach(blobs, 'blobs', value),
        type: value.type,
        name: (value as File).name,
      };
    if (!ArrayBuffer.isView(value)) return undefined;
    const extent = attach(
      columns,
      'columns',
      new Uint8Array(value.buffer, value.byteOffset, value.byteLength),
    );
    return { $kazemichi: 'array', ...extent, type: (value as Uint8Array)[Symbol.toStringTag] };
  };
  const manifest = strToU8(
    JSON.stringify(
      { format: FORMAT, version: STUDY_VERSION, study },
      (_key, value: unknown) => standIn(value) ?? value,
    ),
  );
  checkSize([...columns, ...blobs].reduce((sum, { bytes }) => sum + bytes, manifest.length));

  // The manifest comes first, which is how a renamed study file is recognised.
  const entries: Zippable = { [MANIFEST]: manifest };
  for (const entry of columns) entries[entry.name] = await contentOf(entry);
  // Photos and scenes are compressed already.
  for (const entry of blobs) entries[entry.name] = [await contentOf(entry), { level: 0 }];
  return new Blob([zipSync(entries, { level: 1 }) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}

/** For `JSON.parse`: puts back what the stand-ins stand for. */
function reviver(entries: Map<string, Uint8Array<ArrayBuffer>>): (key: string, value: unknown) => unknown {
  let revived = 0;
  const bytesAt = ({ entry, offset = 0, bytes }: Extent): ArrayBuffer => {
    const content = entries.get(entry)!;
    const own = new Uint8Array(content.buffer, content.byteOffset + offset, bytes ?? content.length);
    if (offset < 0 || offset + own.length > content.length) throw new Problem(storageText.damaged);
    // Many stand-ins may name the same bytes.
    checkSize((revived += own.length));
    return own.slice().buffer;
  };
  return (_key, value) => {
    const standIn = value as StandIn | null;
    switch (standIn?.$kazemichi) {
      case 'number':
        return Number(standIn.text);
      case 'array':
        return new ARRAYS[standIn.type](bytesAt(standIn));
      case 'blob': {
        const { name, type } = standIn;
        return name === undefined
          ? new Blob([bytesAt(standIn)], { type })
          : new File([bytesAt(standIn)], name, { type });
      }
      default:
        return value;
    }
  };
}

/** The study in a file of this version or any before. */
export async function unpackStudy(file: Blob): Promise<Study> {
  try {
    const entries = await readArchive(file);
    const manifest = strFromU8(entries.get(MANIFEST)!);
    // The version is read first, since a newer one may hold stand-ins that are unknown here.
    const version = checkVersion((JSON.parse(manifest) as { version?: unknown }).version);
    const { study } = JSON.parse(manifest, reviver(entries)) as { study: StoredParts };
    return checkWhole(checkParts(migrate(study, version)));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(storageText.damaged);
  }
}
