/** What is hidden from the models, whole, and then predicted. */
export const PROTOCOLS = ['days', 'routes', 'stretches', 'stations'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** What is scored: single readings, or their means. */
export const SUPPORTS = ['reading', 'minute', 'walk', 'segment'] as const;
export type Support = (typeof SUPPORTS)[number];
