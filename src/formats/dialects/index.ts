import type { Sheet } from '../table/sheet';
import { aeros } from './aeros';
import { airCasting } from './aircasting';
import { niesArchive } from './nies-archive';
import { niesList } from './nies-list';
import { openAq } from './openaq';

const DIALECTS = [aeros, niesList, niesArchive, airCasting, openAq];

export function inPlainTerms(sheet: Sheet): Sheet {
  for (const dialect of DIALECTS) {
    const plain = dialect(sheet);
    if (plain) return plain;
  }
  return sheet;
}
