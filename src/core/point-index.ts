import Flatbush from 'flatbush';
import { toX, toY, type Plane, type Position } from './geo';

/** An index of at least one position, in metres on a plane. */
export function indexPositions(plane: Plane, positions: readonly Position[]): Flatbush {
  const index = new Flatbush(positions.length);
  for (const { lat, lon } of positions) index.add(toX(plane, lon), toY(plane, lat));
  index.finish();
  return index;
}
