import { median, rollup, rollups } from 'd3';
import { noProgress, stage, type Progress } from '../core/progress';
import type { Observations } from '../core/readings';
import { NORMAL_90 } from '../learn/distributions';
import type { StreetGraph } from '../streets';
import { ownLevels } from './background';
import { estimateField, type Field } from './estimate/field';
import { layoutOf, type Layout } from './estimate/layout';
import { matchTraces } from './matching/match';
import { passesOf, type Pass } from './passes';
import type { Segment } from './segment';
import { stationLevels } from './station-level';
import { occasionsOf, visitsOf, type Occasions, type Visit } from './visits';

/** With fewer occasions than this, an estimate rests mostly on its neighbours. */
export const FEWEST_VISITS = 3;

export interface SegmentRequest extends Observations {
  /** Without streets, readings are pooled in cells. */
  graph?: StreetGraph;
  /** The column to map, from the traces. */
  values: Float32Array;
  /** The same quantity from the stations, if they are to give the background. */
  stationValues?: Float32Array;
  /** The rows of the traces to use, or else all. */
  rows?: Uint32Array;
}

/** Over the background, with its 90% interval. That is NaN where too few places were visited twice. */
export interface Excess {
  excess: number;
  low: number;
  high: number;
}

export function excessWithin(excess: number, variance: number): Excess {
  const margin = NORMAL_90 * Math.sqrt(variance);
  return { excess, low: excess - margin, high: excess + margin };
}

export interface SegmentEstimate extends Segment, Excess {
  /** The same for this segment in any map of the same traces and streets. */
  id: number;
  passes: number;
  days: number;
  /** The days or laps that it was passed on. */
  visits: number;
  /** It has too few visits to stand by itself. */
  thin: boolean;
  /** The typical reading: the campaign's usual background and the excess. */
  value: number;
}

/** One column of the traces, pooled by segment. Every list is in the order of `segments`. */
export interface Campaign {
  segments: SegmentEstimate[];
  passes: Pass[];
  occasions: Occasions;
  layout: Layout;
  /** What each visit read above its trace's own level, and the estimate from those. */
  visits: Visit[][];
  local: Field;
  /** How far that level stands above the stations, where they give the background. */
  district?: Field;
  /** The background on a usual occasion. */
  background: number;
}

function selectedPasses(request: SegmentRequest, segmentOfRow: Int32Array): Pass[] {
  const { traces, stations, zone, values, stationValues, rows } = request;
  const selected = rows && new Uint8Array(values.length);
  for (const row of rows ?? []) selected![row] = 1;
  const given = stationLevels(traces, stations, stationValues);
  const own = ownLevels(traces)(values);
  return passesOf(traces, zone, { values, own, stations: given, segmentOfRow, selected });
}

/**
 * A reading's excess over the stations has two parts, which are estimated apart: the quick one above the trace's own
 * level, and that level above the stations. The second carries each day's mismatch between sensor and stations,
 * which would otherwise drown the differences between streets. Undefined where no reading can be placed.
 */
export function campaignOf(request: SegmentRequest, progress: Progress = noProgress): Campaign | undefined {
  const matching = matchTraces(request.traces, request.graph, stage(progress, 0, 0.7));
  const passes = selectedPasses(request, matching.segmentOfRow);
  if (!passes.length) return undefined;
  const passed = rollups(
    passes,
    (own) => own,
    ({ segment }) => segment,
  ).toSorted(([a], [b]) => a - b);
  passed.forEach(([, own], index) => own.forEach((pass) => (pass.segment = index)));
  const layout = layoutOf(passed.map(([id]) => matching.segments[id]));
  const occasions = occasionsOf(passes);
  const visitsBy = (valueOf: (pass: Pass) => number): Visit[][] =>
    visitsOf(passes, occasions, passed.length, valueOf);

  const visits = visitsBy((pass) => pass.local);
  const local = estimateField(layout, visits);
  progress(0.85);
  const covered = passes.filter(({ stations }) => !Number.isNaN(stations)).length >= passes.length / 2;
  const district = covered
    ? estimateField(
        layout,
        visitsBy(({ own, stations }) => own - stations),
      )
    : undefined;
  const daily = rollup(
    passes,
    (own) => median(own, (pass) => (covered ? pass.stations : pass.own)),
    ({ day }) => day,
  );
  const background = median(daily.values())!;

  const segments = passed.map(([id, own], index): SegmentEstimate => {
    const excess = local.value[index] + (district?.value[index] ?? 0);
    return {
      ...matching.segments[id],
      ...excessWithin(excess, local.variance[index] + (district?.variance[index] ?? 0)),
      id,
      passes: own.length,
      days: new Set(own.map(({ day }) => day)).size,
      visits: visits[index].length,
      thin: visits[index].length < FEWEST_VISITS,
      value: background + excess,
    };
  });
  return { segments, passes, occasions, layout, visits, local, district, background };
}
