import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse, range } from 'd3';
import { planeAt, toLat, toLon, type LonLat } from '../src/core/geo';
import { seededRandom } from '../src/core/random';
import type { StreetLine } from '../src/core/streets';
import { stitch } from '../src/streets/tiles/stitch';
import { tileStreets } from '../src/streets/tiles/streets';

const TOKYO = planeAt({ lat: 35.63, lon: 139.69 });
const SIDE = 350;
const BLOCK_METRES = 36;

/** A crooked grid about as large as the Tokyo tiles, with an avenue every fifteenth street, and trips on it. */
function madeUpCity() {
  const { uniform } = seededRandom(1);
  const place = (x: number, y: number): LonLat => [
    toLon(TOKYO, x * BLOCK_METRES),
    toLat(TOKYO, y * BLOCK_METRES),
  ];
  const corners = range(SIDE ** 2).map((i) =>
    place((i % SIDE) + 0.6 * uniform(), Math.floor(i / SIDE) + 0.6 * uniform()),
  );
  const lines = corners.flatMap((corner, i) =>
    [1, SIDE].flatMap((step): StreetLine[] => {
      const [along, across] =
        step === 1 ? [i % SIDE, Math.floor(i / SIDE)] : [Math.floor(i / SIDE), i % SIDE];
      const roadClass = across % 15 ? 'minor' : 'primary';
      if (along === SIDE - 1 || (roadClass === 'minor' && uniform() < 0.2)) return [];
      return [{ points: [corner, corners[i + step]], roadClass, foot: true, bicycle: true }];
    }),
  );
  const anywhere = () => {
    const [lon, lat] = place(SIDE * (0.2 + 0.6 * uniform()), SIDE * (0.2 + 0.6 * uniform()));
    return { lat, lon };
  };
  return { lines, trips: range(100).map(() => ({ from: anywhere(), to: anywhere() })) };
}

function linesOfTiles(folder: string): StreetLine[] {
  const column = (x: string) =>
    readdirSync(join(folder, x)).map((file) =>
      tileStreets({ z: 14, x: Number(x), y: Number.parseInt(file) }, readFileSync(join(folder, x, file))),
    );
  return stitch(readdirSync(folder).flatMap(column));
}

function tokyo(data: string) {
  const rows = csvParse(readFileSync(join(data, 'cases/route/tokyo/fold0/queries.csv'), 'utf8'));
  return {
    lines: linesOfTiles(join(data, 'samples/streets/tokyo-tiles/14')),
    trips: rows.map((row) => ({
      from: { lat: +row.from_lat, lon: +row.from_lon },
      to: { lat: +row.to_lat, lon: +row.to_lon },
    })),
  };
}

/** Street lines, and trips across them. */
export function cityOf(data?: string) {
  return data ? { name: 'Tokyo tiles', ...tokyo(data) } : { name: 'made-up city', ...madeUpCity() };
}
