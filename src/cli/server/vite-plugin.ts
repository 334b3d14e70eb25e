import type { Plugin } from 'vite';
import { services } from './services';

/** Gives the dev server the relay and street tiles of `kazemichi`, set by environment variables. */
export function devServices(): Plugin {
  return {
    name: 'kazemichi-services',
    async configureServer({ middlewares }) {
      const { KAZEMICHI_STREETS: streets, KAZEMICHI_AEROS: aeros } = process.env;
      middlewares.use(await services({ streets, aeros }));
    },
  };
}
