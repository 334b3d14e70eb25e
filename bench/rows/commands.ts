import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { timed, type Benchmark, type BenchRow } from '../row';

/** Whole commands on the first fold of each case, from the start of the process. Needs a built command line. */
const benchmark: Benchmark = async ({ data, python }) => {
  if (!data || !python) return [];
  const at = (path: string): string => join(data, 'cases', path);
  const tables = (folder: string): string[] => [
    '--train',
    at(`${folder}/fold0/train.csv`),
    '--at',
    at(`${folder}/fold0/queries.csv`),
  ];
  const commands = [
    ['photo-aqi', '--photos', at('photo-aqi/milan/photos'), ...tables('photo-aqi/milan')],
    ['events', '--photos', at('events/wearable-day/fold0/photos')],
    ['stays', '--trace', at('stays/phone-week/fold0/trace.csv')],
    ['activities', ...tables('activities/diaries')],
  ];
  const timeOf = async (program: string, args: string[]): Promise<number> =>
    (await timed(() => execFileSync(program, args, { stdio: 'ignore' })))[0];
  const rows: BenchRow[] = [];
  for (const args of commands) {
    rows.push({
      name: `kazemichi ${args[0]}`,
      ours_ms: await timeOf(process.execPath, ['dist/cli/kazemichi.js', ...args]),
      peer: 'Python (pandas, SciPy, scikit-learn)',
      peer_ms: await timeOf(python, [join(data, 'peers/other_references.py'), ...args]),
    });
  }
  return rows;
};

export default benchmark;
