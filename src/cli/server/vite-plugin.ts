import type { Plugin } from 'vite';
import type * as Services from './services.ts';

/** Gives the dev server the relay and street tiles of `kazemichi`, set by environment variables. */
export function devServices(): Plugin {
  return {
    name: 'kazemichi-services',
    async configureServer(server) {
      // Loaded through the server, so that reading the config does not bundle half the product.
      const { services } = (await server.ssrLoadModule('/src/cli/server/services.ts')) as typeof Services;
      const { KAZEMICHI_STREETS: streets, KAZEMICHI_AEROS: aeros } = process.env;
      server.middlewares.use(await services({ streets, aeros }));
    },
  };
}
