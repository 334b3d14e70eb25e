/** What is hidden from the models, whole, and then predicted. */
export const PROTOCOLS = ['days', 'routes', 'stretches', 'stations'] as const;
export type Protocol = (typeof PROTOCOLS)[number];
