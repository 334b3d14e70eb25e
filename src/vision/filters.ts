import { blankPlane, type ImagePlane } from './image';

/** Filters every row and swaps rows with columns, so that doing it twice filters both ways. */
function rowMeans({ width, height, values }: ImagePlane, radius: number): ImagePlane {
  const turned = blankPlane({ width: height, height: width });
  const sums = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x] + values[y * width + x];
    for (let x = 0; x < width; x++) {
      const from = Math.max(0, x - radius);
      const to = Math.min(width, x + radius + 1);
      turned.values[x * height + y] = (sums[to] - sums[from]) / (to - from);
    }
  }
  return turned;
}

/** As `rowMeans`, for the least value. */
function rowMinima({ width, height, values }: ImagePlane, radius: number): ImagePlane {
  const turned = blankPlane({ width: height, height: width });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const end = y * width + Math.min(width, x + radius + 1);
      let least = Infinity;
      for (let at = y * width + Math.max(0, x - radius); at < end; at++) {
        if (values[at] < least) least = values[at];
      }
      turned.values[x * height + y] = least;
    }
  }
  return turned;
}

/** The mean of the square within `radius` pixels, cut short at the edges. */
export function boxFilter(plane: ImagePlane, radius: number): ImagePlane {
  return rowMeans(rowMeans(plane, radius), radius);
}

/** The least value in the square within `radius` pixels. */
export function minFilter(plane: ImagePlane, radius: number): ImagePlane {
  return rowMinima(rowMinima(plane, radius), radius);
}

/** The change in one pixel to the right (`across`) and down, and its size. */
interface Gradients {
  across: ImagePlane;
  down: ImagePlane;
  magnitude: ImagePlane;
}

/** Central differences, with the edge pixels repeated outwards. */
export function gradientsOf(plane: ImagePlane): Gradients {
  const { width, height, values } = plane;
  const [across, down, magnitude] = [blankPlane(plane), blankPlane(plane), blankPlane(plane)];
  for (let y = 0, at = 0; y < height; y++) {
    const above = y > 0 ? width : 0;
    const below = y < height - 1 ? width : 0;
    for (let x = 0; x < width; x++, at++) {
      const rightwards = (values[x < width - 1 ? at + 1 : at] - values[x > 0 ? at - 1 : at]) / 2;
      const downwards = (values[at + below] - values[at - above]) / 2;
      across.values[at] = rightwards;
      down.values[at] = downwards;
      magnitude.values[at] = Math.sqrt(rightwards * rightwards + downwards * downwards);
    }
  }
  return { across, down, magnitude };
}
