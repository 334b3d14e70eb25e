#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { fail, watchOutput } from './output';

const commands = import.meta.glob<{ command: Command }>('./commands/*.ts');

const program = new Command('kazemichi')
  .description('The air a person breathes along a route.')
  .version(version)
  .addHelpText('after', '\nTables go to standard output as CSV, and notes to standard error.');

// A command starts faster when the others are not loaded.
const named = commands[`./commands/${process.argv[2]}.ts`];
for (const load of named ? [named] : Object.values(commands)) {
  const { command } = await load();
  program.addCommand(command, { isDefault: command.name() === 'serve' });
}

watchOutput();

try {
  await program.parseAsync();
} catch (error) {
  fail(error);
}
