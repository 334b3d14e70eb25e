import { dot, gridY, line, lineY, type PlotOptions } from '@observablehq/plot';
import { extent, nice } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { note } from '../../../core/messages';
import type { Pollutant } from '../../../core/pollutants';
import { HOUR, isoTime, wallClock } from '../../../core/time';
import type { CalibrationOffer } from '../../../measurements';
import { Chart } from '../../charts/chart';
import type { ChartTable } from '../../charts/chart-table';
import { usePalette } from '../../charts/colours';
import type { KeyItem } from '../../charts/legend';
import { wallClockAxis } from '../../charts/time-axis';
import { useLanguage, useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { sensorText as text } from './text';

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

/** The sensor before and after a calibration: against its reference, and beside it over time. */
export function FitCharts({ hours, pollutant }: { hours: Hours; pollutant: Pollutant }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { zone } = useStudy();
  const palette = usePalette();
  const colours = useMemo(
    () => ({ before: palette.series[1], after: palette.series[0], reference: palette.ink }),
    [palette],
  );
  const rows = useMemo(() => {
    const { time, reference, before, after } = hours;
    const all = Array.from(time, (instant, at) => ({
      time: instant,
      reference: reference[at],
      before: before[at],
      after: after[at],
    }));
    return all.toSorted((a, b) => a.time - b.time);
  }, [hours]);

  const scatter = useMemo((): PlotOptions => {
    const [least = 0, most = 1] = extent(
      rows.flatMap(({ reference, before, after }) => [reference, before, after]),
    );
    const domain = nice(Math.min(0, least), most, 10);
    const look = rows.length > CROWD ? { r: 1.5, fillOpacity: 0.4 } : { r: 3, fillOpacity: 0.7 };
    return {
      height: 280,
      marginTop: 24,
      marginBottom: 36,
      x: { domain, label: t(text.reference), ticks: 5 },
      y: { domain, label: t(text.sensor), ticks: 5 },
      marks: [
        gridY({ ticks: 5 }),
        ...(['before', 'after'] as const).map((y) =>
          dot(rows, { x: 'reference', y, fill: colours[y], ...look }),
        ),
        line(
          domain.map((level) => [level, level]),
          { stroke: colours.reference, strokeWidth: 1, strokeDasharray: '3 3' },
        ),
      ],
    };
  }, [rows, colours, t]);

  const overTime = useMemo((): PlotOptions => {
    const { runs, alone } = inRuns(rows);
    const x = ({ time }: Hour): number => wallClock(zone)(time);
    return {
      x: wallClockAxis(language),
      y: { label: null, zero: true, nice: true },
      marks: [
        gridY(),
        ...(['before', 'reference', 'after'] as const).flatMap((y) => [
          lineY(runs, { x, y, z: 'run', stroke: colours[y], strokeWidth: rows.length > CROWD ? 0.7 : 1.25 }),
          dot(alone, { x, y, fill: colours[y], r: rows.length > CROWD ? 0.7 : 2 }),
        ]),
      ],
    };
  }, [rows, colours, zone, language]);

  const keyOf = (shape: KeyItem['shape'], ...series: Series[]): KeyItem[] =>
    series.map((name) => ({ label: t(text[name]), colour: colours[name], shape }));
  const shared = {
    subtitle: t(note(text.hourly, { pollutant: AIR_LABELS[pollutant], unit: UNITS[pollutant] })),
    table: (): ChartTable => ({
      header: ['time', 'reference', 'before', 'after'],
      rows: rows.map(({ time, reference, before, after }) => [isoTime(time), reference, before, after]),
    }),
  };
  return (
    <>
      <Chart
        name="calibration"
        title={t(text.against)}
        plot={scatter}
        keyItems={[
          ...keyOf('dot', 'before', 'after'),
          { label: '1:1', colour: colours.reference, shape: 'dash' },
        ]}
        {...shared}
      />
      <Chart
        name="calibration-over-time"
        title={t(text.overTime)}
        plot={overTime}
        keyItems={keyOf('line', 'before', 'after', 'reference')}
        {...shared}
      />
    </>
  );
}
