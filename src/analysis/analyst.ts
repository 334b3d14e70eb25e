import type { Bounds } from '../core/geo';
import { memoise, memoiseLast } from '../core/memo';
import { isPollutant, type Pollutant } from '../core/pollutants';
import type { Progress } from '../core/progress';
import type { Observations, StationTable, TraceTable } from '../core/readings';
import { colocatedTraces } from '../measurements';
import { excessPartOf, mapSegments, stationLevels, withExcess, type SegmentMap } from '../segments';
import type { StreetGraph } from '../streets';
import { againstStation, type AgainstStation } from './against-station';
import type { Bucket } from './buckets';
import { columnOf, type ColumnChoice } from './columns';
import { comparable, type Comparable } from './comparable';
import { overviewOf, type DayOverview } from './day';
import { during, select, type Filter, type Selection } from './filter';
import { channelOf, frameOf, type Channel, type Frame, type ReadingSource } from './frame';
import { cellsInSight, hexagonsOf, type Hexagon, type HexGrid } from './hexagons';
import { timeAbove, type TimeAbove } from './limits';
import { readingMap, type ReadingLook, type ReadingMap } from './map/reading-map';
import type { Sight } from './map/sight';
import { nearestStationRows } from './nearest-station';
import {
  dailyMeans,
  groupPeriods,
  groupRanking,
  timeSeries,
  type GroupPeriods,
  type GroupTotal,
  type TimeSeries,
} from './over-time';
import { polarPlot, type PolarPlot } from './polar-plot';
import { summarise, type Summary } from './summary';
import { timeVariation, type TimeVariation } from './time-variation';
import { trendOf, type Trend } from './trend';
import { walksBetween } from './walks';
import { windOf, type Wind } from './wind';
import { windRose, type WindRose } from './wind-rose';

type Table = StationTable | TraceTable;

interface Subject extends Observations {
  choice: ColumnChoice;
}

/** Which readings a figure is about. */
export interface Question extends Subject {
  source: ReadingSource;
  filter: Filter;
}

export interface Analyst {
  /** The walks from one instant up to another, beside the stations. */
  day: (asked: Subject & { span: number[] }) => DayOverview;
  /** The mean of each local day: of the stations, or of the traces where no station measured this. */
  dailyMeans: (asked: Subject) => Bucket[];
  /** The rows of the source's table that pass the filter and have a value. */
  rows: (asked: Question) => Uint32Array;
  summary: (asked: Question & { range?: number[] }) => Summary;
  timeSeries: (asked: Question) => TimeSeries;
  /** The mean of each local day that passes the filter. */
  calendar: (asked: Question) => Bucket[];
  groupPeriods: (asked: Question) => GroupPeriods;
  groupRanking: (asked: Question) => GroupTotal[];
  timeVariation: (asked: Question) => TimeVariation;
  trend: (asked: Question) => Trend;
  comparable: (asked: Question) => Comparable;
  /** The traces that every answer leaves out, since their sensors stood beside a station to be calibrated. */
  colocated: (asked: Question) => string[];
  hexagons: (asked: Question & { grid: HexGrid; bounds: Bounds }) => { grid: HexGrid; cells: Hexagon[] };
  /** Of the traces, with its ranking and hot spots. An excess or a background is mapped as its pollutant. */
  streetMap: (asked: Question & { graph?: StreetGraph }, progress?: Progress) => SegmentMap;
  readingMap: (asked: Question & { sight: Sight; look: ReadingLook }) => ReadingMap;
  windRose: (asked: Question) => WindRose;
  polarPlot: (asked: Question) => PolarPlot | undefined;
  againstStation: (asked: Question) => AgainstStation;
  timeAbove: (asked: Question & { pollutant: Pollutant }) => TimeAbove[];
}

/** The table that holds the chosen column. Background and excess are worked out only when one of them is chosen. */
export const tableOf = (asked: Subject, source: ReadingSource): Table =>
  source === 'traces' && excessPartOf(asked.choice.column) ? withExcess(asked) : asked[source];

/** Remembers results for as long as their first argument lives, told apart by a key of the others. */
function memoiseOn<Owner extends object, Rest extends unknown[], Value>(
  compute: (owner: Owner, ...rest: Rest) => Value,
  keyOf: (...rest: Rest) => unknown,
): (owner: Owner, ...rest: Rest) => Value {
  const resultsOf = memoise((_owner: Owner) => new Map<unknown, Value>());
  return (owner, ...rest) => {
    const [results, key] = [resultsOf(owner), keyOf(...rest)];
    if (!results.has(key)) results.set(key, compute(owner, ...rest));
    return results.get(key)!;
  };
}

/** Answers questions about readings. It keeps what they share, so that the next chart or filter is one quick pass. */
export function createAnalyst(): Analyst {
  const column = memoiseOn(
    (table: Table, choice: ColumnChoice) => columnOf(table, choice),
    (choice) => `${choice.scale} ${choice.column}`,
  );
  const frame = memoiseOn(frameOf, (zone) => zone);
  const channels = memoiseOn(channelOf, (values) => values);
  const nearest = memoise((from: Frame) =>
    memoiseOn(
      (stations: StationTable, values: Float32Array) => nearestStationRows(from, stations, values),
      (values) => values,
    ),
  );
  const [selectOnce, cells] = [memoiseLast(select), memoiseLast(cellsInSight)];

  const channel = (asked: Subject, source: ReadingSource): Channel =>
    channels(frame(asked[source], asked.zone), column(tableOf(asked, source), asked.choice));
  const colocated = memoise((traces: TraceTable) =>
    memoise((stations: StationTable) => colocatedTraces(traces, stations)),
  );
  const aside = ({ source, traces, stations }: Question): string[] | undefined =>
    source === 'traces' ? colocated(traces)(stations) : undefined;
  const selected = (asked: Question): Selection =>
    selectOnce(channel(asked, asked.source), asked.filter, aside(asked));
  const nearestFor = (asked: Question, choice: ColumnChoice): Int32Array =>
    nearest(selected(asked).frame)(asked.stations, column(asked.stations, choice));
  const [days, winds] = [memoise(dailyMeans), memoiseLast(windOf)];
  const windFor = (asked: Question): Wind =>
    winds(
      asked[asked.source],
      asked.stations,
      nearestFor(asked, { ...asked.choice, column: 'wind_direction' }),
    );
  const hexagons: Analyst['hexagons'] = (asked) => {
    const { grid, bounds } = asked;
    return { grid, cells: hexagonsOf(selected(asked), grid, cells(selected(asked).frame, grid, bounds)) };
  };

  return {
    day: (asked) => {
      const { traces, choice, span } = asked;
      const pollutant = isPollutant(choice.column) ? choice.column : undefined;
      const walks = walksBetween(traces, column(traces, choice), span, pollutant);
      return overviewOf(walks, stationLevels(traces, asked.stations, column(asked.stations, choice)));
    },
    dailyMeans: (asked) => {
      const meansOf = (source: ReadingSource): Bucket[] => dailyMeans(select(channel(asked, source), {}));
      const ofStations = meansOf('stations');
      return ofStations.length ? ofStations : meansOf('traces');
    },
    rows: (asked) => selected(asked).rows,
    summary: (asked) => summarise(asked.range ? during(selected(asked), asked.range) : selected(asked)),
    timeSeries: (asked) => timeSeries(selected(asked), asked.zone),
    calendar: (asked) => days(selected(asked)),
    groupPeriods: (asked) => groupPeriods(selected(asked), days(selected(asked))),
    groupRanking: (asked) => groupRanking(selected(asked)),
    timeVariation: (asked) => timeVariation(selected(asked), days(selected(asked))),
    trend: (asked) => trendOf(selected(asked)),
    comparable: (asked) => comparable(channel(asked, asked.source), asked.filter, aside(asked)),
    colocated: (asked) => aside(asked) ?? [],
    streetMap: (asked, progress) => {
      const choice = {
        ...asked.choice,
        column: excessPartOf(asked.choice.column)?.pollutant ?? asked.choice.column,
      };
      const { values, rows } = selected({ ...asked, source: 'traces', choice });
      const stationValues = isPollutant(choice.column) ? asked.stations.values[choice.column] : undefined;
      return mapSegments({ ...asked, values, stationValues, rows }, progress);
    },
    hexagons,
    readingMap: (asked) =>
      readingMap(selected(asked), asked, (grid) => hexagons({ ...asked, grid, bounds: asked.sight.bounds })),
    windRose: (asked) => windRose(selected(asked), windFor(asked)),
    polarPlot: (asked) => polarPlot(selected(asked), windFor(asked)),
    againstStation: (asked) => {
      const { stations, choice } = asked;
      return againstStation(selected(asked), stations, column(stations, choice), nearestFor(asked, choice));
    },
    timeAbove: (asked) => timeAbove(selected(asked), asked.pollutant),
  };
}
