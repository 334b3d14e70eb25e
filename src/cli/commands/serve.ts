import type { AddressInfo } from 'node:net';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { AEROS_ORIGIN } from '../../live';
import { wholeNumberUpTo } from '../option-values';
import { startServer, type ServerOptions } from '../server/server';

export const command = new Command('serve')
  .summary('serve the app (the default)')
  .description('Serve the app, with a relay for live AEROS data. This is what kazemichi does by default.')
  // Browsers keep studies by address, so the port never changes by itself.
  .option('--port <number>', 'the port to listen on; 0 takes any free one', wholeNumberUpTo(65_535), 4870)
  .option(
    '--streets <path>',
    'a folder of OpenMapTiles z/x/y.pbf tiles, or PMTiles, to use as the street map',
  )
  .option('--host <address>', 'listen on this address and answer to any name (default: localhost only)')
  .addOption(
    new Option('--aeros <url>', 'the one host that the relay reads')
      .default(AEROS_ORIGIN)
      .env('KAZEMICHI_AEROS'),
  )
  .addHelpText('after', '\nExamples:\n  kazemichi\n  kazemichi --port 8080 --streets osaka.pmtiles')
  .allowExcessArguments()
  .action(async (options: Omit<ServerOptions, 'app'>) => {
    // As the default command, this one also receives a mistyped command's name.
    if (command.args.length)
      command.error(`error: unknown command '${command.args[0]}' (see kazemichi --help)`);
    const server = await startServer({
      ...options,
      app: resolve(realpathSync(process.argv[1]), '../../app'),
    });
    const host = options.host?.includes(':') ? `[${options.host}]` : (options.host ?? 'localhost');
    console.log(`Kazemichi is at http://${host}:${(server.address() as AddressInfo).port}/`);
  });
