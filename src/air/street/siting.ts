import { mean, sum } from 'd3';
import { clamp } from '../../core/clamp';
import { toX, toY, type Plane, type Position } from '../../core/geo';
import type { Pollutant } from '../../core/pollutants';
import type { StreetContext } from '../../core/streets';
import type { AirData } from '../data';
import type { Field } from '../field/field';
import { NEAR_METRES } from '../field/grid';
import type { Points } from '../lattice';
import { stationMeans, withinKinds } from './long-term-levels';
import { districtAt, likenessToNo2, roadShareAt } from './share';

/** The districts of the stations that the map shows, as far as their readings bear them out. */
export type Siting = { x: number; y: number; district: number }[];

/** The road shares of the network's own general and roadside stations, which the kriged levels belong to. */
export type Anchors = [general: number, roadside: number];

/** As many stations of each kind are imagined, at shares of 0 and 1. */
const IMAGINED_STATIONS = 2;

function streetsAt(sites: readonly Position[], { streetContext }: AirData): StreetContext | undefined {
  return streetContext?.(
    Float64Array.from(sites, ({ lat }) => lat),
    Float64Array.from(sites, ({ lon }) => lon),
  );
}

/** In the order of the field's stations. An imagined one has none. */
export function streetsOfField({ grid }: Field, data: AirData): StreetContext | undefined {
  const byId = new Map(data.stations.sites.map((site) => [site.id, site]));
  return streetsAt(
    grid.ids.map((id) => byId.get(id) ?? { lat: NaN, lon: NaN }),
    data,
  );
}

/** Published positions can be a block out. A station that the map puts on the wrong kind of street is left out. */
export function anchorsOf(data: AirData): Anchors {
  const { sites } = data.stations;
  const streets = streetsAt(sites, data);
  const [general, roadside] = [0, 1].map((kind) => {
    const shares = sites
      .map((site, at) =>
        streets && Number(site.kind === 'roadside') === kind ? roadShareAt(streets, at) : NaN,
      )
      .filter((share) => (kind ? share >= 0.5 : share < 0.5));
    return (sum(shares) + IMAGINED_STATIONS * kind) / (shares.length + IMAGINED_STATIONS);
  });
  return [general, roadside];
}

/**
 * A station in a park reads low because of the park, and kriging would spread that as a gradient. The slope of the
 * stations' means on their districts says how much of it there is to take out again.
 */
export function sitingOf(pollutant: Pollutant, field: Field, data: AirData): Siting {
  const { ids, x, y, roadside } = field.grid;
  const streets = streetsOfField(field, data);
  if (!streets) return [];
  const districts = Float32Array.from(ids, (_, site) => districtAt(streets, site));
  const levels = stationMeans(field).map((level, site) =>
    Number.isNaN(districts[site]) ? NaN : Math.log(level + field.resolution),
  );
  const [expected, found] = [districts, levels].map((column) => withinKinds(roadside, column));
  const slope = sum(expected, (own, site) => own * found[site]) / sum(expected, (own) => own * own);
  const borneOut = Number.isNaN(slope) ? 1 : clamp(slope / likenessToNo2(pollutant), 0, 1);
  const usual = mean(districts)!;
  return ids.flatMap((_, site) =>
    Number.isNaN(districts[site])
      ? []
      : { x: x[site], y: y[site], district: usual + borneOut * (districts[site] - usual) },
  );
}

/** The district that the kriged level at each node belongs to, by inverse distance. */
export function stationDistricts(siting: Siting, plane: Plane, { lat, lon }: Points): Float32Array {
  return Float32Array.from(lat, (_, node) => {
    const [x, y] = [toX(plane, lon[node]), toY(plane, lat[node])];
    const weights = siting.map(
      (site) => 1 / Math.max(NEAR_METRES ** 2, (site.x - x) ** 2 + (site.y - y) ** 2),
    );
    return sum(siting, ({ district }, site) => weights[site] * district) / sum(weights);
  });
}
