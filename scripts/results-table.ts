// Prints the table of docs/results.md from data/results.json: npx tsx scripts/results-table.ts
import { results } from '../data/results.json';

export const RESULT_ROWS = results.map(
  ({ task, figure, ours, reference, referenceName, limit, decimals, heldOnUnseen }) => [
    task.en,
    figure.en,
    heldOnUnseen ? `**${ours.toFixed(decimals)}**` : ours.toFixed(decimals),
    reference?.toFixed(2) ?? '–',
    referenceName.en,
    limit.en,
  ],
);

if (process.argv[1] === import.meta.filename) {
  const header = ['Task', 'Figure', 'Kazemichi', 'Reference', 'Which is', 'Limit'];
  for (const row of [header, ['---', '---', '--:', '--:', '---', '---'], ...RESULT_ROWS])
    console.log(`| ${row.join(' | ')} |`);
}
