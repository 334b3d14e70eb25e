import { groupOf, type Covariance, type Points } from '../../learn/kriging/covariance';
import { krigingOf, type Kriging } from '../../learn/kriging/weights';
import { nearestSites, type StationGrid } from './grid';

const NEIGHBOURS = 28;
const MOST_REMEMBERED = 1000;

export interface Neighbourhood {
  /** In the order of the krigings' weights. */
  members: number[];
  /** One for each band. */
  krigings: Kriging[];
}

export function pointsOf({ x, y, roadside }: StationGrid, spacing: number): Points {
  return { x: x.map((east) => east / spacing), y: y.map((north) => north / spacing), marked: roadside };
}

/** Finds the stations around a place. Places with the same neighbours share the work of solving for them. */
export function neighbourhoodFinder(
  grid: StationGrid,
  spacing: number,
  covariances: Covariance[],
): (x: number, y: number) => Neighbourhood {
  const points = pointsOf(grid, spacing);
  const known = new Map<string, Neighbourhood>();
  const of = (members: number[]): Neighbourhood => {
    const group = groupOf(points, members);
    return { members, krigings: covariances.map((covariance) => krigingOf(group, covariance)) };
  };
  if (grid.ids.length <= NEIGHBOURS) {
    const everyone = of([...grid.ids.keys()]);
    return () => everyone;
  }
  return (x, y) => {
    const members = nearestSites(grid, x, y, NEIGHBOURS).sort((a, b) => a - b);
    const key = members.join();
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(key)) known.set(key, of(members));
    return known.get(key)!;
  };
}
