/** The photos of a study and what the user has said about their days. */
export interface Lifelog {
  photos: Blob[];
}

export const NO_LIFELOG: Lifelog = { photos: [] };
