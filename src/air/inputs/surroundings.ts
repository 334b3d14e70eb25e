import type { Pollutant } from '../../core/pollutants';
import { CAUTIONS } from '../estimate';
import { TIME_BANDS } from '../field/bands';
import { expand, type Field } from '../field/field';
import { metresToSite, NEAR_METRES } from '../field/grid';
import { measuresExcess, trafficAt, usualExcess } from '../street/excess';
import type { Setting } from './setting';
import { blankColumns, type InputTable } from './table';
import type { Visit } from './visits';

const NAMES = [
  ...(['general', 'excess', 'increment', 'byDistance', 'nearMedian', 'wideMean', 'nearSpread'] as const),
  ...(['hourBefore', 'hourAfter', 'withinHour', 'upwind', 'firstOther', 'secondOther'] as const),
  ...(['krigingVariance', 'stationMetres', 'gapSpread', 'atStation', 'cautions', 'gain'] as const),
];

const AT_STATION_METRES = 15;
const nearest = new Float64Array(5);

/** The median of the five nearest stations, which one spike cannot move. */
function nearMedian(
  { stencil: { sites }, now: { filled } }: Visit,
  roadside: Uint8Array,
  excess: number,
): number {
  const count = Math.min(nearest.length, sites.length);
  for (let i = 0; i < count; i++) {
    const value = filled[sites[i]] - roadside[sites[i]] * excess;
    let at = i;
    for (; at > 0 && nearest[at - 1] > value; at--) nearest[at] = nearest[at - 1];
    nearest[at] = value;
  }
  return (nearest[(count - 1) >> 1] + nearest[count >> 1]) / 2;
}

function writeKriged(table: InputTable, { start, end, stencil, now }: Visit): void {
  const { sites, weights, excessWeights } = stencil;
  const { parts } = now;
  let general = 0;
  let excess = 0;
  for (let i = 0, at = 0; i < sites.length; i++) {
    for (let band = 0, part = sites[i] * TIME_BANDS; band < TIME_BANDS; band++, at++, part++) {
      general += weights[at] * parts[part];
      excess += excessWeights[at] * parts[part];
    }
  }
  const away = expand(general);
  const beside = expand(general + excess);
  let reporting = 0;
  while (now.readings && reporting < sites.length && Number.isNaN(now.readings[sites[reporting]]))
    reporting++;
  const silent = reporting === sites.length;
  for (let row = start; row < end; row++) {
    table.general[row] = away;
    table.excess[row] = beside - away;
    table.krigingVariance[row] = stencil.variance;
    table.stationMetres[row] = stencil.metres[silent ? 0 : reporting];
    table.gapSpread[row] = now.gapSpread;
    table.cautions[row] = silent ? CAUTIONS.noReadings : now.cautions;
  }
}

/** Other views of the air away from roads, each as its difference from the kriged one. */
function writeAlternatives(table: InputTable, { grid }: Field, visit: Visit): void {
  const { start, end, stencil, now, before, after } = visit;
  const { sites, metres } = stencil;
  const { x, y, roadside } = grid;
  const excess = table.excess[start];
  const hereX = table.x[start];
  const hereY = table.y[start];
  let total = 0;
  let sum = 0;
  let squares = 0;
  let plain = 0;
  let earlier = 0;
  let later = 0;
  let east = 0;
  let north = 0;
  let eastValues = 0;
  let northValues = 0;
  for (let i = 0; i < sites.length; i++) {
    const site = sites[i];
    const closeness = 1 / Math.max(NEAR_METRES, metres[i]);
    const weight = closeness * closeness;
    const road = roadside[site] * excess;
    const value = now.filled[site] - road;
    const eastward = weight * closeness * (x[site] - hereX);
    const northward = weight * closeness * (y[site] - hereY);
    total += weight;
    sum += weight * value;
    squares += weight * value * value;
    plain += value;
    earlier += weight * (before.filled[site] - road);
    later += weight * (after.filled[site] - road);
    east += eastward;
    north += northward;
    eastValues += eastward * value;
    northValues += northward * value;
  }
  const byDistance = sum / total;
  const median = nearMedian(visit, roadside, excess);
  const spread = Math.sqrt(Math.max(0, squares / total - byDistance * byDistance));
  const windEast = table.windEast[start];
  const windNorth = table.windNorth[start];
  const alongWind =
    windEast * (eastValues - east * byDistance) + windNorth * (northValues - north * byDistance);
  const upwind = alongWind / total / (1 + Math.sqrt(windEast * windEast + windNorth * windNorth));
  for (let row = start; row < end; row++) {
    const kriged = table.general[row];
    const fromMiddle = table.hourShare[row] - 0.5;
    table.byDistance[row] = byDistance - kriged;
    table.nearMedian[row] = median - kriged;
    table.wideMean[row] = plain / sites.length - kriged;
    table.nearSpread[row] = spread;
    table.hourBefore[row] = (earlier - sum) / total;
    table.hourAfter[row] = (later - sum) / total;
    table.withinHour[row] =
      fromMiddle < 0 ? -fromMiddle * table.hourBefore[row] : fromMiddle * table.hourAfter[row];
    table.upwind[row] = upwind;
  }
}

/** What one pollutant's own stations say at each row. */
export function surroundingsOf(
  pollutant: Pollutant,
  field: Field,
  visits: Visit[],
  setting: Setting,
): InputTable {
  const { grid } = field;
  // A spread would give each table a hidden class of its own, which slows every loop over it.
  const table: InputTable = Object.assign(blankColumns(NAMES, setting.x.length), setting);
  const { general, excess, roadShare } = table;
  table.gain.fill(1);
  const [measured, usual] = [measuresExcess(grid), usualExcess(pollutant, field)];
  visits.forEach((visit) => {
    writeKriged(table, visit);
    const site = visit.stencil.sites[0];
    for (let row = visit.start; row < visit.end; row++) {
      if (!measured) {
        excess[row] = usual * trafficAt(table.clock[row]);
        if (grid.roadside[0]) general[row] = Math.max(general[row] - excess[row], general[row] / 2);
      }
      // What is carried over for a station holds no noise to smooth away, so at its own door it stands.
      if (!visit.now.readings && metresToSite(grid, site, table.x[row], table.y[row]) < AT_STATION_METRES) {
        table.atStation[row] = 1;
        general[row] = visit.now.filled[site] - (table.roadKnown[row] && grid.roadside[site] * excess[row]);
      }
      table.increment[row] = roadShare[row] * excess[row];
    }
    writeAlternatives(table, field, visit);
  });
  return table;
}
