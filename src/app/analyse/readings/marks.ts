import { hexagonRing, type ReadingMap, type Walls } from '../../../analysis';
import { clamp } from '../../../core/clamp';
import type { ColourScale } from '../../../figures/scales';
import type { Palette } from '../../charts/colours';
import type { DeckLayers } from '../../map/deck-layer';
import { colourColumn, rgba, shadesOf } from '../../map/shades';

/** A wall at the top of the colour scale is this tall. */
const TALL_PIXELS = 90;
/** A spike may rise this many times higher, and no further, so that it stays on the screen. */
export const TALLEST = 2;

/** A panel is two triangles between its four corners. */
const TRIANGLES = [0, 1, 2, 0, 2, 3];

type BinaryData = {
  length: number;
  startIndices: Uint32Array;
  attributes: Record<string, Uint32Array | { value: Float64Array | Uint8Array; size: number }>;
};

function wallData({ from, to, value }: Walls, scale: ColourScale, metresPerPixel: number): BinaryData {
  const [low, high] = scale.domain();
  const { length } = value;
  const corners = new Float64Array(12 * length);
  for (let panel = 0; panel < length; panel++) {
    const share = clamp((value[panel] - low) / (high - low), 0.02, TALLEST);
    const height = share * TALL_PIXELS * metresPerPixel;
    const [lonA, latA, lonB, latB] = [from[3 * panel], from[3 * panel + 1], to[3 * panel], to[3 * panel + 1]];
    corners.set([lonA, latA, 0, lonB, latB, 0, lonB, latB, height, lonA, latA, height], 12 * panel);
  }
  const getFillColor = colourColumn(4 * length, (corner) => value[corner >> 2], scale);
  // Darker at the foot, which sets a wall off from the ones behind it.
  for (let cell = 0; cell < 16 * length; cell++)
    if (cell % 16 < 8 && cell % 4 < 3) getFillColor.value[cell] *= 0.72;
  return {
    length,
    startIndices: new Uint32Array(length + 1).map((_, panel) => 4 * panel),
    attributes: {
      indices: new Uint32Array(6 * length).map((_, at) => 4 * Math.floor(at / 6) + TRIANGLES[at % 6]),
      getPolygon: { value: corners, size: 3 },
      getFillColor,
    },
  };
}

export function valuesOf(drawn: ReadingMap): Float32Array {
  return 'cells' in drawn ? Float32Array.from(drawn.cells, ({ mean }) => mean) : drawn.value;
}

/** Above this many, outlines would hide the colours. */
const MOST_OUTLINED = 8000;

/** The layers of a map of readings. An index that they give back is one into `valuesOf`. */
export function marksOf(
  drawn: ReadingMap,
  scale: ColourScale,
  palette: Palette,
  metresPerPixel: number,
): DeckLayers {
  const common = { id: drawn.kind, pickable: true };
  if (drawn.kind === 'walls') {
    const data = wallData(drawn, scale, metresPerPixel);
    const parameters = { depthCompare: 'less-equal', depthWriteEnabled: true, cullMode: 'none' } as const;
    return ({ SolidPolygonLayer }) => [
      new SolidPolygonLayer({ ...common, data, parameters, _normalize: false }),
    ];
  }
  if (drawn.kind === 'hexagons') {
    const data = drawn.cells;
    // A little smaller than their cells, which leaves a seam between them.
    const grid = { ...drawn.grid, radius: 0.95 * drawn.grid.radius };
    return ({ SolidPolygonLayer }) => [
      new SolidPolygonLayer<(typeof data)[number]>({
        ...common,
        data,
        opacity: 0.75,
        getPolygon: (cell) => hexagonRing(grid, cell),
        getFillColor: ({ mean }) => shadesOf(scale)(mean),
        updateTriggers: { getFillColor: scale },
      }),
    ];
  }
  const values = valuesOf(drawn);
  const { length } = values;
  const position =
    drawn.kind === 'readings'
      ? drawn.position
      : new Float64Array(drawn.cells.flatMap(({ lon, lat }) => [lon, lat, 0]));
  const getPosition = { value: position, size: 3 };
  const data = {
    length,
    attributes: { getPosition, getFillColor: colourColumn(length, (at) => values[at], scale) },
  };
  const outlines = { length, attributes: { getPosition } };
  const radius = length < 150 ? 8 : drawn.kind === 'readings' && length > MOST_OUTLINED ? 2 : 3.5;
  return ({ ScatterplotLayer }) => [
    length <= MOST_OUTLINED &&
      new ScatterplotLayer({
        id: 'outlines',
        data: outlines,
        radiusUnits: 'pixels',
        getRadius: radius + 0.8,
        getFillColor: rgba(palette.ink),
      }),
    new ScatterplotLayer({ ...common, data, radiusUnits: 'pixels', getRadius: radius }),
  ];
}
