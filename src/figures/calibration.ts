// A sensor before and after a calibration: against its reference, and beside it over time.
import { dot, gridY, line, lineY } from '@observablehq/plot';
import { extent, nice } from 'd3';
import { AIR_LABELS, UNITS } from '../core/measures';
import { messages } from '../core/messages';
import type { Pollutant } from '../core/pollutants';
import { dayNumber, HOUR, isoLocal, wallClock } from '../core/time';
import type { CalibrationOffer } from '../measurements';
import type { Figure, KeyItem, Look } from './figure';
import { wallClockAxis } from './time-axis';

const text = messages('figure.calibration', {
  against: { en: 'Against the reference', ja: '基準との比較' },
  overTime: { en: 'Over time', ja: '時間変化' },
  hourly: { en: 'Hourly means of {pollutant}, {unit}', ja: '{pollutant} の 1 時間平均、{unit}' },
  before: { en: 'Before', ja: '校正前' },
  after: { en: 'After', ja: '校正後' },
  reference: { en: 'Reference', ja: '基準' },
  sensor: { en: 'Sensor', ja: 'センサー' },
});

type Hours = CalibrationOffer['hours'];
type Series = 'before' | 'after' | 'reference';
type Hour = Record<Series | 'time', number>;

/** Beyond this many, dots are drawn small and faint, so that their density shows. */
const CROWD = 300;

/** Lines break where hours are missing. Hours that stand alone need dots to be seen at all. */
function inRuns(hours: Hour[]): { runs: (Hour & { run: number })[]; alone: Hour[] } {
  const follows = (at: number): boolean => hours[at]?.time - hours[at - 1]?.time <= HOUR;
  let run = 0;
  return {
    runs: hours.map((hour, at) => ({ ...hour, run: follows(at) ? run : ++run })),
    alone: hours.filter((_, at) => hours.length < CROWD || (!follows(at) && !follows(at + 1))),
  };
}

const rowsOf = ({ time, reference, before, after }: Hours): Hour[] =>
  Array.from(time, (instant, at) => ({
    time: instant,
    reference: reference[at],
    before: before[at],
    after: after[at],
  })).toSorted((a, b) => a.time - b.time);

const coloursOf = ({ palette }: Look): Record<Series, string> => ({
  before: palette.series[1],
  after: palette.series[0],
  reference: palette.ink,
});

const keyOf = (look: Look, shape: KeyItem['shape'], ...series: Series[]): KeyItem[] =>
  series.map((name) => ({ label: look.t(text[name]), colour: coloursOf(look)[name], shape }));

const shared = (
  rows: Hour[],
  pollutant: Pollutant,
  { t, zone }: Look,
): Pick<Figure, 'subtitle' | 'table'> => ({
  subtitle: t(text.hourly, { pollutant: AIR_LABELS[pollutant], unit: UNITS[pollutant] }),
  table: () => ({
    header: ['time', 'reference', 'before', 'after'],
    rows: rows.map(({ time, reference, before, after }) => [isoLocal(time, zone), reference, before, after]),
  }),
});

export function calibrationScatter(hours: Hours, pollutant: Pollutant, look: Look): Figure {
  const [rows, colours, { t }] = [rowsOf(hours), coloursOf(look), look];
  const [least = 0, most = 1] = extent(
    rows.flatMap(({ reference, before, after }) => [reference, before, after]),
  );
  const domain = nice(Math.min(0, least), most, 10);
  const size = rows.length > CROWD ? { r: 1.5, fillOpacity: 0.4 } : { r: 3, fillOpacity: 0.7 };
  return {
    name: 'calibration',
    title: t(text.against),
    plot: {
      height: 280,
      marginTop: 24,
      marginBottom: 36,
      x: { domain, label: t(text.reference), ticks: 5 },
      y: { domain, label: t(text.sensor), ticks: 5 },
      marks: [
        gridY({ ticks: 5 }),
        ...(['before', 'after'] as const).map((y) =>
          dot(rows, { x: 'reference', y, fill: colours[y], ...size }),
        ),
        line(
          domain.map((level) => [level, level]),
          { stroke: colours.reference, strokeWidth: 1, strokeDasharray: '3 3' },
        ),
      ],
    },
    keyItems: [
      ...keyOf(look, 'dot', 'before', 'after'),
      { label: '1:1', colour: colours.reference, shape: 'dash' },
    ],
    ...shared(rows, pollutant, look),
  };
}

export function calibrationOverTime(hours: Hours, pollutant: Pollutant, look: Look): Figure {
  const [rows, colours, { t, zone, language }] = [rowsOf(hours), coloursOf(look), look];
  const { runs, alone } = inRuns(rows);
  const x = ({ time }: Hour): number => wallClock(zone)(time);
  return {
    name: 'calibration-over-time',
    title: t(text.overTime),
    plot: {
      x: wallClockAxis(language),
      y: { label: null, zero: true, nice: true },
      marks: [
        gridY(),
        ...(['before', 'reference', 'after'] as const).flatMap((y) => [
          lineY(runs, { x, y, z: 'run', stroke: colours[y], strokeWidth: rows.length > CROWD ? 0.7 : 1.25 }),
          dot(alone, { x, y, fill: colours[y], r: rows.length > CROWD ? 0.7 : 2 }),
        ]),
      ],
    },
    keyItems: keyOf(look, 'line', 'before', 'after', 'reference'),
    ...shared(rows, pollutant, look),
  };
}

/** The first and last local days of the hours. */
export const daysOfHours = ({ time }: Hours, zone: string): number[] =>
  [time[0], time.at(-1)!].map((instant) => dayNumber(wallClock(zone)(instant)));
