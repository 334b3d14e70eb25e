import { saysSimulated } from '../../core/csv';
import { Problem } from '../../core/problem';
import type { SurveyRead } from '../survey/read';
import type { Batch } from '../table/batch';
import { text } from '../text';

/** Whether the batches are exports of simulated data, which say so in a column. The column is taken out. */
export function takeSimulatedMark(batches: readonly Batch[], surveys: readonly SurveyRead[]): boolean {
  const isMarked = ({ rows }: Batch): boolean => !!rows.tags?.simulated?.words.some(saysSimulated);
  const marked = batches.find(isMarked) ?? surveys.find(({ simulated }) => simulated);
  if (!marked) return false;
  const isWhollyMarked = ({ rows }: Batch): boolean => {
    const { words = [], index } = rows.tags?.simulated ?? {};
    return !!index && !index.includes(0) && words.slice(1).every(saysSimulated);
  };
  if (!batches.every(isWhollyMarked) || surveys.some(({ simulated }) => !simulated))
    throw new Problem(text.mixesSimulated, { file: marked.file });
  for (const { rows } of batches) delete rows.tags?.simulated;
  return true;
}
