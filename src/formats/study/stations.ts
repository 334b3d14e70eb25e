import { mean } from 'd3';
import { metresApart, RADIANS } from '../../core/geo';
import { note, type Note } from '../../core/messages';
import { columnsOf, STATION_DRIFT, type Station, type StationTable } from '../../core/readings';
import { rowsAt, sortRows, spansOf, typicalStep, type Rows } from '../../core/rows';
import { DAY, HOUR, wallClock } from '../../core/time';
import { coalesce, type Overlap } from '../../measurements';
import type { StationBatch } from '../table/batch';
import { text } from '../text';
import { codeOf, freeId } from '../../core/names';

/** Means of the rows that share a station and a time. Wind direction is the mean of unit vectors. */
function averaged(rows: Rows): Rows {
  const { series, time } = rows;
  const starts: number[] = [];
  for (let row = 0; row < time.length; row++) {
    if (!row || time[row] !== time[row - 1] || series[row] !== series[row - 1]) starts.push(row);
  }
  const hourly = rowsAt(rows, starts);
  for (const [name, means] of columnsOf(hourly.values)) {
    starts.forEach((start, hour) => {
      const within = rows.values[name]?.subarray(start, starts[hour + 1]) ?? [];
      if (name !== 'wind_direction') means[hour] = mean(within) ?? NaN;
      else {
        const [east = NaN, north = NaN] = [Math.sin, Math.cos].map((part) =>
          mean(within, (from) => part(from * RADIANS)),
        );
        means[hour] = (Math.atan2(east, north) / RADIANS + 360) % 360;
      }
    });
  }
  return hourly;
}

/** A batch's rows, one for each station and hour, at the hour's start. */
export function hourlyTable(
  batch: StationBatch,
  zones: readonly string[],
  { notes, overlap }: { notes: Note[]; overlap: Overlap },
): StationTable {
  const { file, hourEnding } = batch;
  const rows = coalesce(sortRows(batch.rows), { replace: true, overlap });
  const { time } = rows;
  let [finer, daily] = [false, false];
  for (const span of spansOf(rows.series)) {
    const step = typicalStep(time, span);
    const isFiner = step < 0.75 * HOUR;
    daily ||= step % DAY === 0 && span.end - span.start > 2;
    const clock = wallClock(zones[rows.series[span.start]]);
    finer ||= isFiner;
    for (let row = span.start; row < span.end && (isFiner || hourEnding); row++) {
      const within = hourEnding ? time[row] - 1 : time[row];
      time[row] = isFiner ? within - (clock(within) % HOUR) : time[row] - HOUR;
    }
  }
  if (hourEnding) notes.push(note(text.hourEnding, { file }));
  if (daily) notes.push(note(text.daily, { file }));
  if (finer) notes.push(note(text.averaged, { file }));
  const { series: site, time: hours, values, tags } = finer ? averaged(rows) : rows;
  return { sites: batch.sites, site, time: hours, values, tags, units: batch.units };
}

/** Gives a station the id that it already has in the study, or else one of its own. */
export function stationNamer(held: readonly Station[]): (site: Station) => Station {
  const known = new Map<string, Station>();
  const remember = (site: Station): Station => {
    const before = known.get(codeOf(site.id));
    const named = { ...site, id: before?.id ?? site.id };
    if (Number.isNaN(before?.lat ?? NaN)) known.set(codeOf(site.id), named);
    return named;
  };
  held.forEach(remember);
  // Two networks may both have a station 1.
  const isAnother = (id: string, site: Station): boolean =>
    metresApart(known.get(codeOf(id)) ?? site, site) > STATION_DRIFT;
  return (site) => remember({ ...site, id: freeId(site.id, (id) => isAnother(id, site)) });
}
