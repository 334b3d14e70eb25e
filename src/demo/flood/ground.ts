import { SPECTRAL_BANDS, type SpectralBand } from '../../core/flood';
import type { LonLat } from '../../core/geo';
import { seededRandom } from '../../core/random';
import type { RoadClass } from '../../core/streets';
import { DRY, WATER } from '../../flood';
import { blankCanvas, paintPolygon, visitLine, type Canvas } from '../../vision/raster/paint';
import { projectionOf, type PlacedGrid, type GridPoint } from '../../vision/raster/projection';
import { tokyoLines } from '../tokyo/streets';
import { tokyoWater } from '../tokyo/water';

const PIXEL_METRES = 5;

/** Three kilometres of the Sumida around Ryogoku, in UTM zone 54. */
export const DEMO_GRID: PlacedGrid = {
  width: 600,
  height: 600,
  placement: { epsg: 32654, transform: [388_950, PIXEL_METRES, 0, 3_951_650, 0, -PIXEL_METRES] },
};

/** Where the water stands: the low banks at Hamacho, and across the river at Chitose. */
const POOLS: { centre: LonLat; metres: number }[] = [
  { centre: [139.7885, 35.6868], metres: 290 },
  { centre: [139.7878, 35.6898], metres: 220 },
  { centre: [139.7932, 35.6903], metres: 210 },
];

const ROAD_METRES: Partial<Record<RoadClass, number>> = {
  trunk: 32,
  primary: 28,
  secondary: 22,
  tertiary: 16,
};

/** Blue, green, red and near infrared, in ten-thousandths. */
const SPECTRA = {
  street: [800, 880, 920, 1150],
  river: [420, 560, 400, 180],
  mud: [720, 1080, 1180, 620],
  trees: [400, 780, 480, 3100],
  slate: [1050, 1150, 1220, 1600],
  concrete: [1700, 1850, 1950, 2350],
  tile: [1050, 1250, 1450, 2100],
  whiteRoof: [2500, 2650, 2700, 3000],
};
type Cover = keyof typeof SPECTRA;

const PLOTS: Cover[] = [
  'slate',
  'slate',
  'slate',
  'concrete',
  'concrete',
  'concrete',
  'tile',
  'whiteRoof',
  'trees',
];
const BLOCK_PIXELS = 14;
const LANE_PIXELS = 2;
/** The old town's lanes run at this angle to north. */
const LANE_ANGLE = 0.6;

function drawMap(): { water: Canvas; streets: Canvas } {
  const { toPixel } = projectionOf(DEMO_GRID.placement);
  const [water, streets] = [blankCanvas(DEMO_GRID), blankCanvas(DEMO_GRID)];
  for (const rings of tokyoWater()) {
    paintPolygon(
      water,
      rings.map((ring) => ring.map(toPixel)),
      1,
    );
  }
  for (const { points, roadClass, structure } of tokyoLines()) {
    if (structure === 'tunnel' || roadClass === 'motorway') continue;
    const line = { points: points.map(toPixel), radius: (ROAD_METRES[roadClass] ?? 12) / PIXEL_METRES / 2 };
    visitLine(streets, line, (pixel) => (streets.values[pixel] = 1));
    if (structure === 'bridge') visitLine(water, line, (pixel) => (water.values[pixel] = 0));
  }
  return { water, streets };
}

/** A roof, a garden or a lane between the mapped streets. */
function plotAt([x, y]: GridPoint): Cover {
  const along = 1000 + x * Math.cos(LANE_ANGLE) - y * Math.sin(LANE_ANGLE);
  const across = x * Math.sin(LANE_ANGLE) + y * Math.cos(LANE_ANGLE);
  if (along % BLOCK_PIXELS < LANE_PIXELS || across % BLOCK_PIXELS < LANE_PIXELS) return 'street';
  const plot = Math.floor((along - 1) / 4.67) * 997 + Math.floor((across - 1) / 7);
  return PLOTS[(Math.imul(plot ^ (plot >> 7), 0x9e3779b1) >>> 9) % PLOTS.length];
}

/** From 0 on dry ground up to 1 in the middle of a pool. */
function depthFinder(): (point: GridPoint) => number {
  const { toPixel } = projectionOf(DEMO_GRID.placement);
  const pools = POOLS.map(({ centre, metres }) => ({
    middle: toPixel(centre),
    radius: metres / PIXEL_METRES,
  }));
  return ([x, y]) => {
    const ragged = 0.08 * Math.sin(x / 9 + Math.sin(y / 13)) + 0.06 * Math.sin(y / 7 + x / 17);
    const depths = pools.map(({ middle, radius }) => 1 - Math.hypot(x - middle[0], y - middle[1]) / radius);
    return Math.max(0, Math.max(...depths) + ragged);
  };
}

export interface SimulatedScene {
  bands: Record<SpectralBand, Uint16Array>;
  truth: Uint8Array;
}

/** The same ground before the flood and during it. Pale roofs are tall and stay out of the water. */
export function simulateScenes(): Record<'before' | 'during', SimulatedScene> {
  const { water, streets } = drawMap();
  const depthAt = depthFinder();
  const { uniform } = seededRandom(7);
  const { length } = water.values;
  const [before, during] = [false, true].map((flooded): SimulatedScene => {
    const [blue, green, red, nir] = SPECTRAL_BANDS.map(() => new Uint16Array(length));
    const truth = new Uint8Array(length);
    for (let pixel = 0; pixel < length; pixel++) {
      const point: GridPoint = [pixel % DEMO_GRID.width, Math.floor(pixel / DEMO_GRID.width)];
      let cover = water.values[pixel] ? 'river' : streets.values[pixel] ? 'street' : plotAt(point);
      const drownsAt = cover === 'street' ? 0 : cover === 'whiteRoof' ? 1 : 0.12;
      if (flooded && (cover === 'river' || depthAt(point) > drownsAt)) cover = 'mud';
      truth[pixel] = cover === 'mud' || cover === 'river' ? WATER : DRY;
      const light = 1 + (truth[pixel] === WATER ? 0.05 : 0.25) * (uniform() - 0.5);
      const spectrum = SPECTRA[cover];
      blue[pixel] = light * spectrum[0];
      green[pixel] = light * spectrum[1];
      red[pixel] = light * spectrum[2];
      nir[pixel] = light * spectrum[3];
    }
    return { bands: { blue, green, red, nir }, truth };
  });
  return { before, during };
}
