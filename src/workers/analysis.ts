import { againstStation } from '../analysis/against-station';
import { columnOf, type ColumnChoice } from '../analysis/columns';
import { dailyMeans, dayOf } from '../analysis/day';
import { during, select, type Filter, type Selection } from '../analysis/filter';
import { frameOf, type ReadingSource } from '../analysis/frame';
import { hexagonsOf, type HexGrid } from '../analysis/hexagons';
import { findHotSpots } from '../analysis/hot-spots';
import { timeAbove } from '../analysis/limits';
import { dailyCycle, groupDays, timeSeries } from '../analysis/over-time';
import { backgroundOf } from '../analysis/station-rows';
import { summarise } from '../analysis/summary';
import { windRose } from '../analysis/wind-rose';
import type { Bounds } from '../core/geo';
import { memoiseLast } from '../core/memo';
import type { Pollutant } from '../core/pollutants';
import type { Observations } from '../core/readings';
import { exportRows, type ExportRequest } from '../formats/selection';
import { serve } from './serve';

/** Which readings a job is about. */
export interface Question extends Observations {
  source: ReadingSource;
  choice: ColumnChoice;
  filter: Filter;
}

/** Every chart asks about the same readings. */
const selectOnce = memoiseLast(select);

function selected({ source, choice, filter, ...readings }: Question): Selection {
  return selectOnce(frameOf(readings[source], readings.zone), columnOf(readings[source], choice), filter);
}

const stationColumn = ({ stations, choice }: Question): Float32Array => columnOf(stations, choice);

const jobs = {
  day: (asked: Observations & { choice: ColumnChoice; span: number[] }) =>
    dayOf(asked, asked.choice, asked.span),
  dailyMeans: (asked: Observations & { choice: ColumnChoice }) => dailyMeans(asked, asked.choice),
  summary: (asked: Question & { range?: number[] }) =>
    summarise(asked.range ? during(selected(asked), asked.range) : selected(asked)),
  timeSeries: (asked: Question) => timeSeries(selected(asked), asked.zone),
  groupDays: (asked: Question) => groupDays(selected(asked)),
  dailyCycle: (asked: Question) => dailyCycle(selected(asked)),
  hexagons: (asked: Question & { grid: HexGrid; bounds: Bounds }) => ({
    grid: asked.grid,
    cells: hexagonsOf(selected(asked), asked.grid, asked.bounds),
  }),
  hotSpots: (asked: Question) =>
    findHotSpots(selected(asked), backgroundOf(asked.stations, stationColumn(asked))),
  windRose: (asked: Question) => windRose(selected(asked), asked.stations),
  againstStation: (asked: Question) => againstStation(selected(asked), asked.stations, stationColumn(asked)),
  timeAbove: (asked: Question & { pollutant: Pollutant }) => timeAbove(selected(asked), asked.pollutant),
  export: (asked: Question & ExportRequest) => exportRows(asked[asked.source], selected(asked).rows, asked),
};

export type AnalysisJobs = typeof jobs;

serve(jobs);
