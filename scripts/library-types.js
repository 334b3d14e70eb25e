// Puts the library's declarations beside its code. They name no inner type, so two files are all of them.
import { execSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';

const SCRATCH = 'dist/declarations';

execSync('tsc --project tsconfig.library.json', {
  stdio: 'inherit',
});
for (const name of ['index.d.ts', 'types.d.ts'])
  copyFileSync(`${SCRATCH}/src/library/${name}`, `dist/library/${name}`);
rmSync(SCRATCH, { recursive: true });
