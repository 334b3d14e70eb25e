import { squareOf } from '../field/stencil';

const SQUARE_METRES = 25;

/** An offset is halved where this many readings stand behind it. */
const PRIOR_READINGS = 3;

/** By how much walkers found each short piece of street above what was otherwise expected. */
export interface PlaceOffsets {
  squares: Map<number, number>;
  offsets: Float32Array;
  /** From 0 to 1: how well each square is known. */
  familiarity: Float32Array;
}

export interface PlaceRows {
  x: Float32Array;
  y: Float32Array;
  /** From 0 up to `folds`. */
  fold: Uint32Array;
  folds: number;
}

/** Each reading also counts in the eight squares around its own, since GPS wanders about that far. */
const SPLASH = [-1, 0, 1].flatMap((east) =>
  [-1, 0, 1].map((north) => ({
    shift: squareOf(east, north, 1),
    weight: 0.7 ** (east * east + north * north),
  })),
);

/** `heldOut` is each row's offset as the other folds see it. */
export function fitPlaceOffsets(
  rows: PlaceRows,
  errors: Float32Array,
): { model: PlaceOffsets; heldOut: Float32Array } {
  const { x, y, fold, folds } = rows;
  const squares = new Map<number, number>();
  const touched = new Uint32Array(x.length * SPLASH.length);
  for (let row = 0, at = 0; row < x.length; row++) {
    const own = squareOf(x[row], y[row], SQUARE_METRES);
    for (const { shift } of SPLASH) {
      let index = squares.get(own + shift);
      if (index === undefined) squares.set(own + shift, (index = squares.size));
      touched[at++] = index;
    }
  }
  // One more column holds the total of all folds.
  const width = folds + 1;
  const [sums, weights] = [new Float64Array(squares.size * width), new Float64Array(squares.size * width)];
  for (let row = 0, at = 0; row < x.length; row++) {
    for (const { weight } of SPLASH) {
      const start = touched[at++] * width;
      sums[start + fold[row]] += weight * errors[row];
      sums[start + folds] += weight * errors[row];
      weights[start + fold[row]] += weight;
      weights[start + folds] += weight;
    }
  }
  const heldOut = errors.map((_, row) => {
    const start = touched[row * SPLASH.length + (SPLASH.length >> 1)] * width;
    const [all, own] = [start + folds, start + fold[row]];
    return (sums[all] - sums[own]) / (weights[all] - weights[own] + PRIOR_READINGS);
  });
  const shrunk = (totals: Float64Array): Float32Array =>
    new Float32Array(squares.size).map(
      (_, i) => totals[i * width + folds] / (weights[i * width + folds] + PRIOR_READINGS),
    );
  return { model: { squares, offsets: shrunk(sums), familiarity: shrunk(weights) }, heldOut };
}

/** Both columns are 0 where nobody walked. */
export function historyAt(
  model: PlaceOffsets,
  { x, y }: Pick<PlaceRows, 'x' | 'y'>,
): Pick<PlaceOffsets, 'offsets' | 'familiarity'> {
  const [offsets, familiarity] = [new Float32Array(x.length), new Float32Array(x.length)];
  for (let row = 0; row < x.length; row++) {
    const place = model.squares.get(squareOf(x[row], y[row], SQUARE_METRES));
    if (place === undefined) continue;
    offsets[row] = model.offsets[place];
    familiarity[row] = Math.min(1, 2 * model.familiarity[place]);
  }
  return { offsets, familiarity };
}
