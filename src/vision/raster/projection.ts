import proj4 from 'proj4';
import type { Grid, Placement } from '../../core/flood';
import { boundsOfLine, metresBetween, type Bounds, type LonLat } from '../../core/geo';

export type GridPoint = [x: number, y: number];
export type PlacedGrid = Required<Grid>;

export const isPlaced = (grid: Grid): grid is PlacedGrid => grid.placement !== undefined;

export const GEOGRAPHIC = 4326;
const WEB_MERCATOR = 3857;

/** Latitude and longitude on datums within a metre or two of WGS 84. */
const GEOGRAPHIC_CODES = [GEOGRAPHIC, 4258, 4269, 4283, 4490, 4612, 4674, 6668, 7844];

/** Runs of EPSG codes for UTM zones on such datums. */
const UTM_CODES = [
  { first: 32601, last: 32660, zone: 1 },
  { first: 32701, last: 32760, zone: 1, south: true },
  { first: 25828, last: 25838, zone: 28 },
  { first: 26901, last: 26923, zone: 1 },
  { first: 3097, last: 3101, zone: 51 },
  { first: 6688, last: 6692, zone: 51 },
  { first: 28348, last: 28358, zone: 48, south: true },
  { first: 7846, last: 7859, zone: 46, south: true },
];

export const isGeographic = (epsg: number): boolean => GEOGRAPHIC_CODES.includes(epsg);

/** Undefined for a system that is not geographic, web Mercator or UTM. */
export function definitionOf(epsg: number): string | undefined {
  if (isGeographic(epsg)) return `EPSG:${GEOGRAPHIC}`;
  if (epsg === WEB_MERCATOR || epsg === 3785) return `EPSG:${WEB_MERCATOR}`;
  const run = UTM_CODES.find(({ first, last }) => epsg >= first && epsg <= last);
  return run && `+proj=utm +zone=${run.zone + epsg - run.first} +datum=WGS84${run.south ? ' +south' : ''}`;
}

/** Between pixels, measured from the grid's top left corner, and the Earth. */
interface Projection {
  toLonLat: (pixel: GridPoint) => LonLat;
  toPixel: (position: LonLat) => GridPoint;
}

export function projectionOf({ epsg, transform }: Placement): Projection {
  const [left, xPerColumn, xPerRow, top, yPerColumn, yPerRow] = transform;
  const determinant = xPerColumn * yPerRow - xPerRow * yPerColumn;
  const map = proj4(definitionOf(epsg) ?? `EPSG:${epsg}`);
  return {
    toLonLat: ([column, row]) =>
      map.inverse<LonLat>([
        left + column * xPerColumn + row * xPerRow,
        top + column * yPerColumn + row * yPerRow,
      ]),
    toPixel(position) {
      const [x, y] = map.forward(position);
      return [
        ((x - left) * yPerRow - (y - top) * xPerRow) / determinant,
        ((y - top) * xPerColumn - (x - left) * yPerColumn) / determinant,
      ];
    },
  };
}

/** Clockwise from the top left. */
export function cornersOfGrid({ width, height, placement }: PlacedGrid): LonLat[] {
  const corners: GridPoint[] = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return corners.map(projectionOf(placement).toLonLat);
}

export const boundsOfGrid = (grid: PlacedGrid): Bounds => boundsOfLine(cornersOfGrid(grid)) as Bounds;

/** The ground that the pixel at this spot covers. In degrees or Mercator metres it shrinks towards the poles. */
export function squareMetresAt({ toLonLat }: Projection, [column, row]: GridPoint): number {
  const [lon, lat] = toLonLat([column, row]);
  const metresTo = ([toLon, toLat]: LonLat): number => metresBetween(lat, lon, toLat, toLon);
  return metresTo(toLonLat([column + 1, row])) * metresTo(toLonLat([column, row + 1]));
}
