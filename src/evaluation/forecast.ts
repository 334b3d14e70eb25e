import { extent, range } from 'd3';
import { fitAirModel, predictAir, withStations, type AirData } from '../air';
import { clamp } from '../core/clamp';
import { POLLUTANTS } from '../core/pollutants';
import { Problem } from '../core/problem';
import { noProgress, stage, type Progress } from '../core/progress';
import { NO_TRACES, type StationTable } from '../core/readings';
import { rowsWhere, takeRows } from '../core/rows';
import { DAY, HOUR } from '../core/time';
import { blankPrediction, joinPieces, type Entry, type Piece } from './entry';
import { stationRows } from './fold';
import { pairsOf, type Quantity } from './pairs';
import { scoreEntry, type Score } from './scores';
import type { Truth } from './split';
import { figuresOf, tallyBy, type Figures } from './tally';
import { text } from './text';

const FORECAST_HOURS = 12;
const SHORTEST_RECORD = 3 * DAY;
const PERSISTENCE_HOURS = 3;
const TRAINING_SHARE = 2 / 3;
const [FEWEST_STARTS, MOST_STARTS] = [6, 36];
/** Each forecast reads this much of the past, as a live study does. A large network gets fewer of them. */
const HOURS_READ = 7 * 24;
const ROWS_TO_READ = 1_000_000;

/** Forecasts of the stations' own readings. A group is the forecasts made at one moment. */
export interface Backtest extends Truth {
  /** 1 for the hour that starts at that moment. */
  hoursAhead: Uint8Array;
  forecast: Entry;
  persistence: Entry;
}

/** Moments in the last third of the record, spaced so that they fall at different times of day. */
function startsOf({ time, sites }: StationTable): number[] {
  const [first = 0, last = 0] = extent(time);
  if (last - first < SHORTEST_RECORD) throw new Problem(text.shortRecord, { days: SHORTEST_RECORD / DAY });
  const hours = Math.floor((last - first) / HOUR) + 1;
  const [from, to] = [Math.floor(TRAINING_SHARE * hours), hours - FORECAST_HOURS];
  const wanted = clamp(ROWS_TO_READ / (sites.length * HOURS_READ), FEWEST_STARTS, MOST_STARTS);
  let step = Math.max(5, Math.ceil((to - from) / wanted));
  while (step % 2 === 0 || step % 3 === 0) step++;
  return range(from, to + 1, step).map((hour) => first + hour * HOUR);
}

/** The last hours that had ended by a moment. */
function knownAt(stations: StationTable, moment: number, hours: number): StationTable {
  const { time } = stations;
  return stationRows(
    stations,
    rowsWhere(time.length, (row) => time[row] <= moment - HOUR && time[row] >= moment - hours * HOUR),
  );
}

/** Each station's latest reading, held level at the sites asked for. */
function persistenceOf({ site, values }: StationTable, asked: Uint32Array): Entry {
  const predicted: Entry['predicted'] = {};
  for (const pollutant of POLLUTANTS) {
    const latest: number[] = [];
    values[pollutant]?.forEach((value, row) => Number.isNaN(value) || (latest[site[row]] = value));
    const value = Float32Array.from(asked, (index) => latest[index] ?? NaN);
    predicted[pollutant] = { ...blankPrediction(asked.length), value };
  }
  return { id: 'persistence', predicted };
}

/** Fits on the first two thirds of the record, then forecasts from later moments with only what was known at each. */
export function backtest(study: AirData, progress: Progress = noProgress): Backtest {
  const data = { ...study, traces: NO_TRACES };
  const { sites, site, time, values } = data.stations;
  const starts = startsOf(data.stations);
  const model = fitAirModel(
    { ...data, stations: knownAt(data.stations, starts[0], Infinity) },
    {},
    stage(progress, 0, 0.4),
  );
  const scored: { row: number; moment: number }[] = [];
  const pieces = starts.map((start, moment): Piece => {
    const end = start + FORECAST_HOURS * HOUR;
    const rows = rowsWhere(
      time.length,
      (row) => time[row] >= start && time[row] < end && !Number.isNaN(sites[site[row]].lat),
    );
    const at = Array.from(rows, (row) => sites[site[row]]);
    const predicted = predictAir(withStations(model, knownAt(data.stations, start, HOURS_READ)), {
      time: takeRows(time, rows),
      lat: Float64Array.from(at, ({ lat }) => lat),
      lon: Float64Array.from(at, ({ lon }) => lon),
      roadside: Float32Array.from(at, ({ kind }) => Number(kind === 'roadside')),
    });
    for (const row of rows) scored.push({ row, moment });
    progress(0.4 + (0.6 * (moment + 1)) / starts.length);
    const entries = [
      { id: 'forecast', predicted },
      persistenceOf(knownAt(data.stations, start, PERSISTENCE_HOURS), takeRows(site, rows)),
    ];
    return { start: scored.length - rows.length, end: scored.length, entries };
  });
  const [forecast, persistence] = joinPieces(pieces).entries;
  const rows = scored.map(({ row }) => row);
  return {
    measured: Object.fromEntries(
      POLLUTANTS.flatMap((name) => (values[name] ? [[name, takeRows(values[name], rows)]] : [])),
    ),
    group: Uint32Array.from(scored, ({ moment }) => moment),
    hoursAhead: Uint8Array.from(scored, ({ row, moment }) => 1 + (time[row] - starts[moment]) / HOUR),
    forecast,
    persistence,
  };
}

/** In both, the reference is persistence. */
export interface ForecastSkill {
  overall: Score;
  byHour: (Figures & { hoursAhead: number })[];
}

export function forecastSkill(tested: Backtest, quantity: Quantity): ForecastSkill {
  const comparison = { ...quantity, entry: tested.forecast, reference: tested.persistence };
  const pairs = pairsOf(tested, comparison);
  const tallies = tallyBy(pairs, (row) =>
    Number.isNaN(pairs.reference[row]) ? NaN : tested.hoursAhead[row],
  );
  return {
    overall: scoreEntry(tested, comparison),
    byHour: [...tallies]
      .sort(([a], [b]) => a - b)
      .map(([hoursAhead, tally]) => ({ hoursAhead, ...figuresOf([tally]) })),
  };
}
