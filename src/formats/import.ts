import { Problem } from '../core/problem';
import { noProgress, stage, type Progress } from '../core/progress';
import { gatherFile, type Answers, type Gathered, type ImportFile } from './gather';
import { condensed } from './notes';
import type { Preview } from './preview';
import { sizeOf } from './source';
import { addGathering, type Imported, type Joining } from './study/add';
import { withShapefilesRead } from './survey/shapefile';
import { text } from './text';
import { unpack } from './unpack';

export interface ImportOptions extends Answers, Joining {
  /** Filled as tables are understood, so that it can be shown even when the import fails. */
  previews?: Map<string, Preview>;
  progress?: Progress;
}

const READING_SHARE = 0.85;

/**
 * Reads files of any known format into a study's tables. A file that holds no readings is passed over with a
 * note; one that holds them but is broken or ambiguous fails the whole import.
 */
export async function importFiles(
  given: readonly ImportFile[],
  options: ImportOptions = {},
): Promise<Imported> {
  const { progress = noProgress, previews = new Map<string, Preview>() } = options;
  const gathered: Gathered = {
    batches: [],
    lists: [],
    surveys: [],
    notes: [],
    passedOver: [],
    previews,
    previewOf: new Map(),
    sourceOf: new Map(),
  };
  const files = await withShapefilesRead(await unpack(given));
  const total = files.reduce((bytes, file) => bytes + sizeOf(file), 1) / READING_SHARE;
  let done = 0;
  for (const file of files) {
    await gatherFile(file, options, gathered, stage(progress, done / total, (done += sizeOf(file)) / total));
  }
  const { batches, lists, passedOver, previewOf } = gathered;
  const [question] = [...previews.values()].flatMap(({ questions }) => questions);
  if (question) throw new Problem(question.cause);
  if (!batches.length && !lists.length && !gathered.surveys.length)
    throw new Problem(passedOver[0] ?? text.noFiles);
  const { zoneOf, ...imported } = await addGathering(gathered, options);
  for (const [batch, preview] of previewOf) preview.zone ??= zoneOf.get(batch);
  progress(1);
  return { ...imported, notes: condensed([...passedOver, ...imported.notes]) };
}
