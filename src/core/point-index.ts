import Flatbush from 'flatbush';
import { toX, toY, type Plane, type Position } from './geo';
import { memoise } from './memo';

/** An index of at least one position, in metres on a plane. */
export function indexPositions(plane: Plane, positions: readonly Position[]): Flatbush {
  const index = new Flatbush(positions.length);
  for (const { lat, lon } of positions) index.add(toX(plane, lon), toY(plane, lat));
  index.finish();
  return index;
}

/** The same for columns that are in metres already. It is made once for their owner. */
export const indexPoints = memoise(({ x, y }: Record<'x' | 'y', ArrayLike<number>>): Flatbush => {
  const index = new Flatbush(x.length);
  for (let point = 0; point < x.length; point++) index.add(x[point], y[point]);
  index.finish();
  return index;
});
