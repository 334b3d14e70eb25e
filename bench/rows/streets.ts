import { join } from 'node:path';
import { range } from 'd3';
import { loadStreets } from '../../src/cli/streets';
import { seededRandom } from '../../src/core/random';
import { edgeContext } from '../../src/streets/context/context';
import type { StreetGraph } from '../../src/streets/graph';
import { EXTENT, tileBounds } from '../../src/streets/tiles/address';
import { encodeTile, type TileFeature } from '../../src/streets/tiles/encode';
import { tileGraph } from '../../src/streets/tiles/source';
import { peakMegabytes, timed, type Benchmark } from '../row';

const STREETS_EACH_WAY = 48;

/** A tile of winding streets whose crossings have no vertices, as dense as central Tokyo. */
function madeUpTile(): Uint8Array {
  const random = seededRandom(1);
  const streets = range(2 * STREETS_EACH_WAY).map((number): TileFeature => {
    const across = Math.round((((number >> 1) + 0.5) * EXTENT) / STREETS_EACH_WAY);
    const xy = range(-64, EXTENT + 65, 64).flatMap((along) => {
      const aside = along > 64 && along < EXTENT - 64 ? Math.round(8 * random.normal()) : 0;
      return number & 1 ? [along, across + aside] : [across + aside, along];
    });
    return {
      parts: [xy],
      properties: { class: number % 24 < 2 ? 'primary' : 'minor', name: `Street ${number}` },
    };
  });
  return encodeTile({ transportation: streets, transportation_name: streets.slice(0, 12) });
}

function cityLoader(data?: string): () => Promise<StreetGraph> {
  if (data) return () => loadStreets(join(data, 'samples/streets/tokyo-tiles'));
  const [west, , , north] = tileBounds({ z: 14, x: 14549, y: 6448 });
  const [, south, east] = tileBounds({ z: 14, x: 14555, y: 6453 });
  const tile = madeUpTile();
  return () => tileGraph({ bounds: [west, south, east, north], limit: 42, read: async () => tile });
}

const benchmark: Benchmark = async ({ data }) => {
  const [building, graph] = await timed(cityLoader(data));
  const [measuring] = await timed(() => edgeContext(graph));
  const edges = `${graph.edges.from.length} edges`;
  const alone = { peer: null, peer_ms: null };
  const detail = `42 ${data ? 'Tokyo' : 'made-up'} tiles, ${edges}, ${peakMegabytes()} MB; budget 4000 ms`;
  return [
    { name: 'streets: tiles to graph', ours_ms: building, ...alone, detail },
    { name: 'streets: context', ours_ms: measuring, ...alone, detail: edges },
  ];
};

export default benchmark;
