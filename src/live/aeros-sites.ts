// The Tokyo Datum is turned into WGS 84 by the linear approximation usual in Japan, good to about 10 m in Honshu.
import { sort } from 'd3';
import { TOKYO_STATIONS } from '../../data/stations';
import { rounded } from '../core/csv';
import { metresApart, type Position } from '../core/geo';
import type { Station } from '../core/readings';
import { readColumnsOf, type Source } from '../formats';

/** Each costs a request. In Tokyo they reach some 11 km from the middle of the area. */
const MOST_STATIONS = 40;
const REACH_METRES = 40_000;

/** The two datums are up to 500 m apart. A known station listed further off than this has been moved. */
const MOVED_METRES = 1000;

function fromTokyoDatum({ lat, lon }: Position): Position {
  return {
    lat: rounded(lat - 0.00010695 * lat + 0.000017464 * lon + 0.0046017, 5),
    lon: rounded(lon - 0.000046038 * lat - 0.000083043 * lon + 0.01004, 5),
  };
}

/**
 * Every station in the table of positions. Most are listed in the old Tokyo Datum and nothing marks the rest, so all
 * are converted, unless a surveyed position is known.
 */
export async function readSites(file: Source): Promise<Station[]> {
  const spec = {
    測定局コード: 'text',
    lat: 'number?',
    lon: 'number?',
    測定局名称: 'text?',
    測定局種別: 'text?',
  } as const;
  const { columns } = await readColumnsOf(file, spec);
  return columns.測定局コード.flatMap((id, row): Station[] => {
    const listed = { lat: columns.lat?.[row] ?? NaN, lon: columns.lon?.[row] ?? NaN };
    if (Number.isNaN(listed.lat + listed.lon) || !/^\d{8}$/.test(id)) return [];
    const known = TOKYO_STATIONS.find((site) => site.id === id && metresApart(site, listed) < MOVED_METRES);
    const roadside = /自排|自動車|車道|^2$/.test(columns.測定局種別?.[row] ?? '');
    const name = columns.測定局名称?.[row] || id;
    return [known ?? { id, name, ...fromTokyoDatum(listed), kind: roadside ? 'roadside' : 'general' }];
  });
}

/** The stations to read for an area, in the order of their codes. */
export function sitesNear(sites: readonly Station[], middle: Position): Station[] {
  const near = sites.filter((site) => metresApart(site, middle) < REACH_METRES);
  const nearest = sort(near, (site) => metresApart(site, middle)).slice(0, MOST_STATIONS);
  return sort(nearest, ({ id }) => id);
}
