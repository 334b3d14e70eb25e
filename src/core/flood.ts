/** The satellite scenes and posts of a study. */
export interface FloodEvidence {
  scenes: Blob[];
}

export const NO_FLOOD: FloodEvidence = { scenes: [] };
