/** Places on streets, in metres. */
export interface Sites {
  x: Float32Array;
  y: Float32Array;
  /** -1 where the street is unknown. */
  roadClass: Float32Array;
  /** NaN without a name. */
  street: Float32Array;
}

/** The correlation of each structure with distance: nearby, regional, among streets of a class, and along one street. */
const STRUCTURES = [
  (metres: number) => Math.exp(-metres / 100),
  (metres: number) => (1 + metres / 1500) * Math.exp(-metres / 1500),
  (metres: number) => Math.exp(-metres / 300),
  (metres: number) => Math.exp(-metres / 500),
];
export const [REGIONAL, STRUCTURE_COUNT] = [1, STRUCTURES.length];

/** Nothing is correlated beyond this. */
export const FURTHEST_METRES = 12_000;
const STEP_METRES = 2;

let table: Float32Array | undefined;

/** The covariance between two places, given each structure's variance. It is tabulated, since a city needs millions. */
export function covarianceOf(
  variances: readonly number[],
  ours: Sites,
  theirs: Sites,
): (own: number, other: number) => number {
  const steps = FURTHEST_METRES / STEP_METRES;
  const correlations = (table ??= new Float32Array(steps * STRUCTURE_COUNT).map((_, at) =>
    STRUCTURES[at % STRUCTURE_COUNT](Math.floor(at / STRUCTURE_COUNT) * STEP_METRES),
  ));
  const [nearby, regional, alike, along] = variances;
  return (own, other) => {
    const east = ours.x[own] - theirs.x[other];
    const north = ours.y[own] - theirs.y[other];
    const step = Math.sqrt(east * east + north * north) / STEP_METRES + 0.5;
    if (!(step < steps)) return 0;
    const at = (step | 0) * STRUCTURE_COUNT;
    // A street without a name is still the same street as itself.
    const oneStreet = ours.street[own] === theirs.street[other] || (own === other && ours === theirs);
    return (
      nearby * correlations[at] +
      regional * correlations[at + 1] +
      (ours.roadClass[own] === theirs.roadClass[other] ? alike * correlations[at + 2] : 0) +
      (oneStreet ? along * correlations[at + 3] : 0)
    );
  };
}

/** A whole symmetric matrix over some rows. */
export function matrixOf(
  rows: ArrayLike<number>,
  between: (own: number, other: number) => number,
): Float64Array {
  const size = rows.length;
  const matrix = new Float64Array(size * size);
  for (let i = 0; i < size; i++)
    for (let j = 0; j <= i; j++) matrix[i * size + j] = matrix[j * size + i] = between(rows[i], rows[j]);
  return matrix;
}
