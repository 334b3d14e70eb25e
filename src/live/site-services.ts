import * as z from 'zod/mini';

const bounds = z.tuple([z.number(), z.number(), z.number(), z.number()]);

export const siteServices = z.object({
  relay: z.optional(z.string()),
  streets: z.optional(z.object({ name: z.string(), url: z.string(), bounds })),
});

/** What a site offers besides the app, as its `services.json` says. Addresses are relative to that file. */
export type SiteServices = z.infer<typeof siteServices>;
