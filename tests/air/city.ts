import { METRES_PER_DEGREE, planeAt, toLon } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import { NO_TRACES, type StationTable, type TraceTable } from '../../src/core/readings';
import { mapValues } from '../../src/core/records';
import { ROAD_CLASSES, TRAFFIC_RANGES, unknownStreets, type StreetContext } from '../../src/core/streets';
import { DAY, HOUR, SECOND } from '../../src/core/time';

export const POLLUTANTS = ['pm25', 'no2', 'o3'] as const;
type Pollutant = (typeof POLLUTANTS)[number];

export const START = Date.parse('2024-05-01T00:00:00+09:00');
const PLANE = planeAt({ lat: 35, lon: 135 });

export const position = (eastKm: number, northKm: number) => ({
  lat: PLANE.lat + (1000 * northKm) / METRES_PER_DEGREE,
  lon: toLon(PLANE, 1000 * eastKm),
});

const ROAD_EXCESS = { pm25: 1, no2: 10, o3: -5 };

/** The true air away from roads: a daily cycle, an episode of some days, and a wave that drifts across. */
export function trueAir(pollutant: Pollutant, time: number, lat: number, lon: number) {
  const hours = Math.floor((time - START) / HOUR);
  const [east, north] = [(lon - PLANE.lon) * 91, (lat - PLANE.lat) * 111];
  const wave = 5 * Math.sin(east / 6 + north / 11 - hours / 5) + 2 * Math.cos(north / 5);
  const day = Math.sin((hours * Math.PI) / 12);
  const episode = 6 * Math.sin(hours / 17);
  if (pollutant === 'o3') return 45 - 12 * day - wave;
  return (pollutant === 'no2' ? 26 + 8 * day : 22 + 2 * day) + episode + wave;
}

function columns(rows: number, valueAt: (pollutant: Pollutant, row: number) => number) {
  return Object.fromEntries(
    POLLUTANTS.map((name) => [name, new Float32Array(rows).map((_, row) => valueAt(name, row))]),
  );
}

/** Stations scattered over a square, with noise of 1 in every reading. */
export function city({ stations = 16, days = 5, km = 20, roadsideEvery = 3, spikes = 0, seed = 1 } = {}) {
  const { uniform, normal } = seededRandom(seed);
  const sites = Array.from({ length: stations }, (_, i) => ({
    id: `S${i}`,
    name: `Station ${i}`,
    kind: (i + 1) % roadsideEvery === 0 ? ('roadside' as const) : ('general' as const),
    ...position(km * uniform(), km * uniform()),
  }));
  const hours = 24 * days;
  const site = new Uint32Array(stations * hours).map((_, row) => Math.floor(row / hours));
  const time = new Float64Array(site.length).map((_, row) => START + (row % hours) * HOUR);
  const values = columns(site.length, (pollutant, row) => {
    const { lat, lon, kind } = sites[site[row]];
    const road = kind === 'roadside' ? ROAD_EXCESS[pollutant] : 0;
    return trueAir(pollutant, time[row], lat, lon) + road + normal() + (uniform() < spikes ? 80 : 0);
  });
  const table: StationTable = { sites, site, time, values };
  return { stations: table, traces: NO_TRACES, zone: 'Asia/Tokyo' };
}

/** A main road runs north every kilometre, and all else is back streets. */
export function streetContext(_lat: Float64Array, lon: Float64Array): StreetContext {
  const metres = Float32Array.from(lon, (own) => {
    const east = (own - PLANE.lon) * PLANE.metresPerLon;
    return Math.abs(east - 1000 * Math.round(east / 1000));
  });
  const [primary, minor] = [ROAD_CLASSES.indexOf('primary'), ROAD_CLASSES.indexOf('minor')];
  const sumOver = (range: number) =>
    metres.map((away) => Math.exp(-(Math.max(0, away - 14) ** 2) / (2 * range ** 2)));
  return {
    ...unknownStreets(lon.length),
    ...mapValues(TRAFFIC_RANGES, sumOver),
    ownTraffic: metres.map((away) => (away < 15 ? 1 : 0)),
    tunnel: metres.map(() => 0),
    cover: metres.map(() => 0.2),
    impliedCover: metres.map(() => 0.1),
    roadClass: metres.map((away) => (away < 15 ? primary : minor)),
    mainRoadMetres: metres,
    mainRoadClass: metres.map(() => primary),
    junctionMetres: metres.map(() => 1000),
  };
}

export const BAKERY = { eastKm: 9.5, northKm: 10, pm25: 12 };

/**
 * Walks east from 09:00 each day, one a kilometre north of another, with a reading every 5 s. The sensors read
 * 3 too high and wander slowly, and the first walk passes a smoky bakery.
 */
export function walks({ days = 5, routes = 2, readings = 400, seed = 2 } = {}): TraceTable {
  const { normal } = seededRandom(seed);
  const traces = Array.from({ length: days * routes }, (_, i) => ({
    id: `W${i}`,
    start: i * readings,
    end: (i + 1) * readings,
  }));
  const rows = new Float64Array(traces.length * readings);
  const eastKm = (row: number) => 8.2 + 0.007 * (row % readings);
  const route = (row: number) => Math.floor(row / readings) % routes;
  const day = (row: number) => Math.floor(row / readings / routes);
  const time = rows.map((_, row) => START + day(row) * DAY + 9 * HOUR + 5 * SECOND * (row % readings));
  const lat = rows.map((_, row) => position(0, 10 + route(row)).lat);
  const lon = rows.map((_, row) => position(eastKm(row), 0).lon);
  const { mainRoadMetres } = streetContext(lat, lon);
  let wander = 0;
  const values = columns(rows.length, (pollutant, row) => {
    wander = 0.98 * wander + 0.3 * normal();
    const smoky = pollutant === 'pm25' && !route(row) && Math.abs(eastKm(row) - BAKERY.eastKm) < 0.15;
    const road = ROAD_EXCESS[pollutant] * Math.exp(-mainRoadMetres[row] / 60);
    const local = road + (smoky ? BAKERY.pm25 : 0);
    return trueAir(pollutant, time[row], lat[row], lon[row]) + local + 3 + wander + 0.3 * normal();
  });
  return { traces, time, lat, lon, values };
}

export function queriesAt(rows: { time: number; lat: number; lon: number; roadside?: number }[]) {
  const column = (name: 'time' | 'lat' | 'lon') => Float64Array.from(rows, (row) => row[name]);
  const roadside = Float32Array.from(rows, (row) => row.roadside ?? NaN);
  return { time: column('time'), lat: column('lat'), lon: column('lon'), roadside };
}

/** Each row of a station table as a query. */
export function queriesOf({ sites, site, time }: StationTable) {
  return queriesAt(
    Array.from(site, (own, row) => ({
      ...sites[own],
      time: time[row],
      roadside: Number(sites[own].kind === 'roadside'),
    })),
  );
}
