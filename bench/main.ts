// npm run bench -- [FILTER...] [--json] [--data DIR] [--python PATH] [--rscript PATH] [--pandana PATH]
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Benchmark, BenchRow } from './row';

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: 'boolean' },
    data: { type: 'string' },
    python: { type: 'string' },
    rscript: { type: 'string' },
    pandana: { type: 'string' },
    file: { type: 'string' },
  },
});

/** Each file gets its own process, so that its peak memory and its compiled code are its own. */
function runApart(file: string): BenchRow[] {
  console.error(`${file}…`);
  const args = [
    ...process.execArgv,
    fileURLToPath(import.meta.url),
    ...process.argv.slice(2),
    '--file',
    file,
  ];
  return JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }),
  );
}

function tableRow({ name, ours_ms, peer, peer_ms, detail }: BenchRow) {
  const ms = (time: number) => Number(time.toPrecision(3));
  const versus =
    peer_ms === null ? {} : { peer, 'peer, ms': ms(peer_ms), 'times as fast': ms(peer_ms / ours_ms) };
  return [name, { 'ours, ms': ms(ours_ms), ...versus, detail: detail ?? '' }];
}

if (values.file) {
  const benchmark: Benchmark = (await import(`./rows/${values.file}`)).default;
  console.log(JSON.stringify(await benchmark(values)));
} else {
  const rows = readdirSync(new URL('rows', import.meta.url))
    .filter((file) => !filters.length || filters.some((filter) => file.includes(filter)))
    .flatMap(runApart);
  if (values.json) console.log(JSON.stringify(rows, null, 2));
  else console.table(Object.fromEntries(rows.map(tableRow)));
}
