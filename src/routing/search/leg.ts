import type { StreetGraph } from '../../streets';

/** The stretch of an edge between two shares of its length. A whole edge is 0 to 1, or 1 to 0 backwards. */
export interface PathLeg {
  edge: number;
  from: number;
  to: number;
}

export const shareOf = (leg: PathLeg): number => Math.abs(leg.to - leg.from);

export const metresOf = ({ edges }: StreetGraph, leg: PathLeg): number =>
  edges.metres[leg.edge] * shareOf(leg);

export const reversed = (legs: readonly PathLeg[]): PathLeg[] =>
  legs.map(({ edge, from, to }) => ({ edge, from: to, to: from })).reverse();

export const arcOf = (leg: PathLeg): number => 2 * leg.edge + (leg.to < leg.from ? 1 : 0);

/** The same for two legs that cover the same stretch. Only the legs at a path's ends and stops are partial. */
export const stretchOf = (leg: PathLeg): number | string =>
  shareOf(leg) === 1 ? leg.edge : `${leg.edge} ${leg.from} ${leg.to}`;

/** The total along some legs of an amount that is spread evenly over each edge. */
export function sumOver(legs: readonly PathLeg[], perEdge: ArrayLike<number>): number {
  let sum = 0;
  for (const leg of legs) sum += perEdge[leg.edge] * shareOf(leg);
  return sum;
}
