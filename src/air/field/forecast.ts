import { bisectLeft, mean, sum } from 'd3';
import { memoise } from '../../core/memo';
import { fitRidge } from '../../learn/ridge';
import type { Field } from './field';
import { clockHour, slotOf, type StudyFrame } from './grid';

/** How a departure from the usual daily cycle carries over to some hours later. */
export interface Lead {
  hours: number;
  /** On the station's own departure, its mean over a day, the network's departure, and the network's last change. */
  slopes: number[];
  /** The standard deviation of the error. */
  spread: number;
}

const LEAD_HOURS = [1, 2, 4, 7, 12, 24];
const FORGOTTEN_HOURS = 96;
const MOST_EXAMPLES = 2500;

interface Cycle {
  /** For each hour of the clock and each station. */
  usual: Float64Array;
  clockHours: Uint8Array;
  networkDepartures: Float64Array;
}

function cycleOf({ grid, filled }: Field, frame: StudyFrame): Cycle {
  const sites = grid.ids.length;
  const clockHours = Uint8Array.from(grid.hours, (hour) => clockHour(frame, hour));
  const [sums, days, siteMeans] = [24 * sites, 24, sites].map((length) => new Float64Array(length));
  clockHours.forEach((clock, slot) => {
    days[clock]++;
    for (let site = 0; site < sites; site++) {
      sums[clock * sites + site] += filled[slot * sites + site];
      siteMeans[site] += filled[slot * sites + site] / clockHours.length;
    }
  });
  const usual = new Float64Array(24 * sites);
  days.forEach((count, clock) => {
    const swings = siteMeans.map((level, site) => sums[clock * sites + site] - count * level);
    // A few days say little about a cycle, and less about one station's own.
    const shared = sum(swings) / sites / (count + 1);
    swings.forEach((swing, site) => {
      usual[clock * sites + site] = siteMeans[site] + shared + (swing - count * shared) / (count + 5);
    });
  });
  const networkDepartures = Float64Array.from(clockHours, (clock, slot) => {
    let total = 0;
    for (let site = 0; site < sites; site++)
      total += filled[slot * sites + site] - usual[clock * sites + site];
    return total / sites;
  });
  return { usual, clockHours, networkDepartures };
}

const cycles = memoise((frame: StudyFrame) => memoise((field: Field) => cycleOf(field, frame)));

interface Outlook {
  slot: number;
  site: number;
  back: number;
}

/** What `Lead.slopes` multiply, looking from `slot` into the past (`back` is -1) or the future (1). */
function signsAt({ grid, filled }: Field, cycle: Cycle, { slot, site, back }: Outlook): number[] {
  const { hours, ids, readings } = grid;
  let latest = 0;
  let total = 0;
  let count = 0;
  for (let other = slot; other >= 0 && other < hours.length; other += back, count++) {
    if (Math.abs(hours[other] - hours[slot]) >= 24) break;
    const cell = other * ids.length + site;
    // A station's own event carries on at that station, so its readings count here in full.
    const departure =
      (readings[cell] || filled[cell]) - cycle.usual[cycle.clockHours[other] * ids.length + site];
    if (!count) latest = departure;
    total += departure;
  }
  const network = cycle.networkDepartures;
  const change = hours[slot + back] === hours[slot] + back ? network[slot] - network[slot + back] : 0;
  return [latest, total / count, network[slot], change];
}

function weigh(slopes: number[], signs: number[]): number {
  let total = 0;
  for (let i = 0; i < slopes.length; i++) total += slopes[i] * signs[i];
  return total;
}

/** Learns each lead from the study's own past. A short past leaves it near a plain fading of the last reading. */
export function fitForecast(field: Field, frame: StudyFrame): Lead[] {
  const { grid } = field;
  const sites = grid.ids.length;
  const cycle = cycles(frame)(field);
  const count = Math.min(grid.readings.length, MOST_EXAMPLES);
  const examples = Array.from({ length: count }, (_, i) => {
    const at = { slot: Math.floor((i * grid.hours.length) / count), site: i % sites, back: -1 };
    return { slot: at.slot, site: at.site, signs: signsAt(field, cycle, at) };
  });
  const columns = [0, 1, 2, 3].map((sign) => Float32Array.from(examples, ({ signs }) => signs[sign]));
  const days = grid.hours.length / 24;
  const doubt = 1 / (1 + (days / 2) ** 2);
  const unforeseen = Math.sqrt(
    (1 - doubt) * field.variability ** 2 + doubt * (0.5 * field.mean + field.resolution) ** 2,
  );
  const leads = LEAD_HOURS.map((hours): Lead => {
    const kept = Math.exp(-hours / 10);
    const prior = [kept, 0.4 * (1 - kept), 0, 0];
    const surprises = examples.map(({ slot, site, signs }) => {
      const later = slotOf(grid, grid.hours[slot] + hours);
      if (later < 0) return NaN;
      const usual = cycle.usual[cycle.clockHours[later] * sites + site];
      return grid.readings[later * sites + site] - usual - weigh(prior, signs);
    });
    const learnt = [...fitRidge(columns, surprises, { penalty: count * (0.02 + 2 / days) }).slopes];
    const seen = mean(surprises, (surprise, i) => (surprise - weigh(learnt, examples[i].signs)) ** 2);
    const assumed = unforeseen ** 2 * (1 - kept ** 2);
    // The cycle was fitted to these same days, which flatters their errors.
    const variance = seen === undefined ? assumed : (1 - doubt) * seen * (1 + 2 / days) + doubt * assumed;
    return { hours, slopes: prior.map((slope, i) => slope + learnt[i]), spread: Math.sqrt(variance) };
  });
  const spread = Math.max(unforeseen, ...leads.map((lead) => lead.spread));
  return [...leads, { hours: FORGOTTEN_HOURS, slopes: [0, 0, 0, 0], spread }];
}

function leadAt(leads: Lead[], hours: number): Lead {
  const next = leads.findIndex((lead) => lead.hours >= hours);
  if (next <= 0) return leads.at(next)!;
  const [before, after] = [leads[next - 1], leads[next]];
  const between = (from: number, to: number): number =>
    from + ((to - from) * (hours - before.hours)) / (after.hours - before.hours);
  const slopes = before.slopes.map((slope, i) => between(slope, after.slopes[i]));
  return { hours, slopes, spread: between(before.spread, after.spread) };
}

/** Every station's likely value in an hour without readings, carried over from the readings on either side. */
export function carryOver(
  field: Field,
  { frame, leads, hour }: { frame: StudyFrame; leads: Lead[]; hour: number },
): { values: Float32Array; spread: number } {
  const { hours, ids } = field.grid;
  const cycle = cycles(frame)(field);
  const clock = clockHour(frame, hour);
  const values = Float32Array.from(cycle.usual.subarray(clock * ids.length, (clock + 1) * ids.length));
  const unforeseen = leads.at(-1)!.spread;
  const next = bisectLeft(hours, hour);
  const sides = [next - 1, next].map((slot, side) => {
    const lead = leadAt(leads, Math.abs(hours[slot] - hour));
    return { slot, back: side ? 1 : -1, lead, unknown: Math.max(1e-6, (lead.spread / unforeseen) ** 2) };
  });
  // The two sides combine as the ends of a Gaussian bridge. One that is absent knows nothing.
  const overlap = 1 - (1 - sides[0].unknown) * (1 - sides[1].unknown);
  sides.forEach(({ slot, back, lead }, side) => {
    if (!(lead.hours < FORGOTTEN_HOURS)) return;
    const weight = sides[1 - side].unknown / overlap;
    for (let site = 0; site < ids.length; site++) {
      values[site] += weight * weigh(lead.slopes, signsAt(field, cycle, { slot, site, back }));
    }
  });
  return { values, spread: unforeseen * Math.sqrt((sides[0].unknown * sides[1].unknown) / overlap) };
}
