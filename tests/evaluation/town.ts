import { seededRandom } from '../../src/core/random';
import type { Columns, StationTable, TraceTable } from '../../src/core/readings';
import { DAY, HOUR, MINUTE, isoTime } from '../../src/core/time';

export const START = Date.parse('2024-05-01T00:00:00+09:00');

/** Eight stations, and two walks a day along two streets. Walkers read 4 µg/m³ more than the stations. */
export function town(days = 6) {
  const { normal } = seededRandom(7);
  const level = (time: number, lon: number) =>
    20 + 8 * Math.sin((time - START) / (9 * HOUR)) + 60 * (lon - 135.5);
  const valuesOf = (rows: { time: number; lon: number }[], excess: number): Columns => ({
    pm25: Float32Array.from(rows, ({ time, lon }) => level(time, lon) + excess + 0.5 * normal()),
    no2: Float32Array.from(rows, ({ time, lon }) => 2 * level(time, lon) + normal()),
    temperature: Float32Array.from(rows, () => 18 + normal()),
  });
  const column = (rows, name) => Float64Array.from(rows, (row) => row[name]);

  const sites = Array.from({ length: 8 }, (_, i) => ({
    id: `S${i}`,
    name: `Station ${i}`,
    kind: i % 3 ? ('general' as const) : ('roadside' as const),
    lat: 34.68 + 0.02 * (i % 2),
    lon: 135.48 + 0.02 * (i >> 1),
  }));
  const hours = sites.flatMap(({ lon }, site) =>
    Array.from({ length: 24 * days }, (_, hour) => ({ site, lon, time: START + hour * HOUR })),
  );
  const stations: StationTable = {
    sites,
    site: Uint32Array.from(hours, ({ site }) => site),
    time: column(hours, 'time'),
    values: valuesOf(hours, 0),
  };

  const walks = Array.from({ length: 2 * days }, (_, i) => ({
    id: `W${i}`,
    start: 60 * i,
    end: 60 * (i + 1),
  }));
  const fixes = walks.flatMap((_, walk) =>
    Array.from({ length: 60 }, (_, minute) => ({
      time: START + (walk >> 1) * DAY + 8.5 * HOUR + minute * MINUTE,
      lat: 34.683 + 0.012 * (walk % 2),
      lon: 135.49 + 0.0007 * minute,
    })),
  );
  const traces: TraceTable = {
    traces: walks,
    time: column(fixes, 'time'),
    lat: column(fixes, 'lat'),
    lon: column(fixes, 'lon'),
    values: valuesOf(fixes, 4),
  };
  return { stations, traces, zone: 'Asia/Tokyo' };
}

/** The same town as plain tables. */
export function townFiles() {
  const { stations, traces } = town();
  const lines = (table, place) =>
    Array.from(table.time, (time: number, row) =>
      [
        isoTime(time),
        ...place(row),
        table.values.pm25[row].toFixed(2),
        table.values.no2[row].toFixed(2),
      ].join(),
    ).join('\n');
  const station = (row) =>
    ['id', 'lat', 'lon', 'kind'].map((name) => stations.sites[stations.site[row]][name]);
  const fix = (row) => [`W${Math.floor(row / 60)}`, traces.lat[row], traces.lon[row]];
  return {
    'stations.csv': `time,station,lat,lon,kind,pm25,no2\n${lines(stations, station)}\n`,
    'traces.csv': `time,trace,lat,lon,pm25,no2\n${lines(traces, fix)}\n`,
  };
}
