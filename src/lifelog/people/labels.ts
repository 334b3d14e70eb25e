import { metresApart, type Position } from '../../core/geo';
import { PLACE_LABEL, type Activity, type ActivityCorrection } from '../../core/lifelog';
import type { Trace, TraceTable } from '../../core/readings';
import { activityNamed } from '../activities/names';
import type { StayPoint } from '../stays/stay';
import { rowsOf } from './fixes';

/** A place that a trace's own file calls home or work. */
export interface LabelledPlace extends Position {
  activity: Activity;
}

export function labelledPlaces(table: TraceTable, traces: readonly Trace[]): LabelledPlace[] {
  const { words = [], index = [] } = table.tags?.[PLACE_LABEL] ?? {};
  const activities = words.map(activityNamed);
  if (!activities.some(Boolean)) return [];
  const { lat, lon } = table;
  const rows = rowsOf(table, traces, (row) => !!activities[index[row]] && !Number.isNaN(lat[row] + lon[row]));
  const places = Array.from(rows, (row) => ({
    lat: lat[row],
    lon: lon[row],
    activity: activities[index[row]]!,
  }));
  return [
    ...new Map(places.map((at) => [`${at.lat.toFixed(4)} ${at.lon.toFixed(4)} ${at.activity}`, at])).values(),
  ];
}

/** The centre of a stay moves by less than this when fixes are added or the rule is changed. */
const SAME_STAY_METRES = 300;

/** Whether a correction was said of this stay: it holds the correction's time, and lies at its place. */
export function corrects(
  { time, position }: ActivityCorrection,
  stay: Pick<StayPoint, 'start' | 'end' | 'lat' | 'lon'>,
): boolean {
  return (
    time >= stay.start && time < stay.end && (!position || metresApart(position, stay) <= SAME_STAY_METRES)
  );
}
