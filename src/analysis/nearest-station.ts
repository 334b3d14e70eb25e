import { planeAt, toX, toY } from '../core/geo';
import { indexPositions } from '../core/point-index';
import type { StationTable } from '../core/readings';
import { HOUR } from '../core/time';
import type { Frame } from './frame';
import { rowsOfStation, stationRowAt } from './station-rows';

/** A station further away than this says little about a place. */
const REACH_METRES = 30_000;
/** The nearest station is looked up once for each square of this size. */
const CELL_METRES = 50;

/** For each row of a frame, the same hour's row of the nearest station that measures `values`, or −1. */
export function nearestStationRows(frame: Frame, stations: StationTable, values: Float32Array): Int32Array {
  const rows = new Int32Array(frame.time.length).fill(-1);
  const measuring = [...stations.sites.keys()].filter(
    (site) =>
      !Number.isNaN(stations.sites[site].lat) &&
      values.subarray(...rowsOfStation(stations, site)).some(Number.isFinite),
  );
  if (!measuring.length) return rows;
  const plane = planeAt(stations.sites[measuring[0]]);
  const index = indexPositions(
    plane,
    measuring.map((site) => stations.sites[site]),
  );

  const rowsOfSite = stations.sites.map((_, own) => rowsOfStation(stations, own));
  const siteByCell = new Map<number, number>();
  let [lastCell, site, found] = [NaN, -1, -1];
  for (let row = 0; row < rows.length; row++) {
    const x = toX(plane, frame.lon[row]);
    const y = toY(plane, frame.lat[row]);
    const cell = Math.round(x / CELL_METRES) * 2 ** 20 + Math.round(y / CELL_METRES);
    if (Number.isNaN(cell)) continue;
    if (cell !== lastCell) {
      if (!siteByCell.has(cell))
        siteByCell.set(cell, measuring[index.neighbors(x, y, 1, REACH_METRES)[0]] ?? -1);
      site = siteByCell.get(cell)!;
      lastCell = cell;
    }
    if (site < 0) continue;
    const sinceHour = frame.time[row] - stations.time[found];
    if (stations.site[found] !== site || !(sinceHour >= 0 && sinceHour < HOUR))
      found = stationRowAt(stations, rowsOfSite[site], frame.time[row]);
    rows[row] = found;
  }
  return rows;
}
