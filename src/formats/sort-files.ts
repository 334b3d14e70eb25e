import { isStreetFile } from '../streets';
import { isPhotoName } from '../vision/decoding';
import { isFloodFile } from './flood/recognise';
import { bytesOf, hasSignature, sizeOf, type Source } from './source';
import { isSurveyFile } from './survey/recognise';
import { isLitter, isZip, unpack } from './unpack';

/** The parts of the product that read files of their own. */

export type Receiver = 'study' | 'streets' | 'flood' | 'lifelog';

export interface SortedFiles {
  /** Whatever nobody else claims. */
  readings: Source[];
  others: Record<Receiver, File[]>;
}

/** Where a zip's first entry has its name. */
const ZIP_NAME_OFFSET = 30;

export async function isStudyFile(source: Source): Promise<boolean> {
  const start = await bytesOf(source, 0, 64);
  return (
    source.name.endsWith('.kazemichi') || (isZip(start) && hasSignature(start, 'study.json', ZIP_NAME_OFFSET))
  );
}

async function isPhoto(file: Source): Promise<boolean> {
  const start = await bytesOf(file, 0, 4);
  return (
    isPhotoName(file.name) || hasSignature(start, '\u00FF\u00D8\u00FF') || hasSignature(start, '\u0089PNG')
  );
}

function asFile({ name, data }: Source): File {
  return data instanceof File ? data : new File([data as BlobPart], name.replace(/^.*\//, ''));
}

const SMALL_BYTES = 2 ** 16;

/**
 * A small file of text, in memory. Every look into a browser's file is a call to another process, which over
 * thousands of logs takes far longer than reading them. What other parts of the app read is binary or JSON.
 */
async function smallText(source: Source): Promise<Source | undefined> {
  if (sizeOf(source) > SMALL_BYTES) return undefined;
  const small = { name: source.name, data: await bytesOf(source) };
  const start = small.data.subarray(0, 64);
  const isJson = /^\s*[[{]/.test(new TextDecoder().decode(start));
  return isJson || start.some((byte) => byte < 9) || (await isPhoto(small)) ? undefined : small;
}

/** Unpacks what was dropped and tells whose each file is. Pictures that come with flood data are its masks and photos. */
export async function sortFiles(dropped: readonly Source[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { readings: [], others: { study: [], streets: [], flood: [], lifelog: [] } };
  const rest: Source[] = [];
  for (const given of dropped.filter(({ name }) => !isLitter(name))) {
    const source = (await smallText(given)) ?? given;
    if (await isStudyFile(source)) sorted.others.study.push(asFile(source));
    else rest.push(source);
  }
  const pictures: File[] = [];
  for (const source of await unpack(rest)) {
    const small = await smallText(source);
    if (small) {
      sorted.readings.push(small);
      continue;
    }
    const file = asFile(source);
    if (await isPhoto(source)) pictures.push(file);
    else if (/\.contributions(?: ?\(\d+\))?\.json$/i.test(file.name)) sorted.others.lifelog.push(file);
    else if (await isFloodFile(file)) sorted.others.flood.push(file);
    else if ((await isStreetFile(file)) && !(await isSurveyFile(file))) sorted.others.streets.push(file);
    else sorted.readings.push({ name: source.name, data: file });
  }
  const receiver = sorted.others.flood.length ? 'flood' : 'lifelog';
  sorted.others[receiver] = sorted.others[receiver].concat(pictures);
  return sorted;
}
