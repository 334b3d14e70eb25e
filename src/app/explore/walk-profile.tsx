import { areaY, dot, lineY, ruleX, ruleY } from '@observablehq/plot';
import { least } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { cautionNotes } from '../../air';
import type { DayWalk, WalkPoint } from '../../analysis';
import type { AqiScale } from '../../core/aqi';
import { AIR_LABELS, UNITS, type AirMeasure } from '../../core/measures';
import { amountCell } from '../../core/precision';
import { isoTime, wallClock } from '../../core/time';
import { withUnit } from '../../figures/column-name';
import { wallClockAxis } from '../../figures/time-axis';
import { Chart } from '../charts/chart';
import type { ChartTable } from '../charts/chart-table';
import { FigureNotes, useNotesAt } from '../charts/figure-notes';
import { usePalette } from '../charts/colours';
import { Cursor } from '../charts/cursor';
import { useClock } from '../state/clock';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Notes } from '../ui/callout';
import { useFormat } from '../ui/format';
import { exploreText as text } from './text';
import { useWalkEstimate } from './use-walk-estimate';
import { pointAt, usePointedAt, walkerAt } from './walk-position';

interface WalkProfileProps {
  walk: DayWalk;
  name: string;
  measure: AirMeasure;
  aqiScale: AqiScale;
}

/** A sensor that hardly moved has no distance to be plotted along. */
const SHORTEST_WALK_METRES = 200;

/** A reading without neighbours makes no line. */
const standsAlone = (_: WalkPoint, index: number, points: WalkPoint[]): boolean =>
  [points[index - 1], points[index + 1]].every((other) => !Number.isFinite(other?.value));

/** Measured beside predicted along a walk. Pointing at it marks the map, and pointing at the map marks it. */
export function WalkProfile({ walk, name, measure, aqiScale }: WalkProfileProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const format = useFormat();
  const palette = usePalette();
  const { zone, traces } = useStudy();
  const [time, setTime] = useClock();
  const estimate = useWalkEstimate(walk, measure, aqiScale);
  const { points, track } = walk;
  const about = useNotesAt(points[0].time);
  const alongRoute = track && points[points.length - 1].metres >= SHORTEST_WALK_METRES;
  const xOf = useMemo(
    () => (point: WalkPoint) => (alongRoute ? point.metres / 1000 : wallClock(zone)(point.time)),
    [alongRoute, zone],
  );

  // A point is the mean of several readings, and the table's peak is one of them.
  const pooled = points.some(({ lowest, peak }) => peak > lowest);

  const plot = useMemo(() => {
    const range = ruleX(points, {
      x: xOf,
      y1: 'lowest',
      y2: 'peak',
      stroke: palette.soft,
      strokeOpacity: 0.45,
    });
    const marks = track
      ? [
          estimate &&
            areaY(points, {
              x: xOf,
              y1: estimate.low,
              y2: estimate.high,
              fill: palette.accent,
              fillOpacity: 0.16,
            }),
          lineY(points, { x: xOf, y: 'value', stroke: palette.ink, strokeWidth: 1 }),
          dot(points.filter(standsAlone), { x: xOf, y: 'value', fill: palette.ink, r: 2 }),
          estimate && lineY(points, { x: xOf, y: estimate.value, stroke: palette.accent, strokeWidth: 2 }),
        ]
      : [
          dot(points, { x: xOf, y: 'value', fill: palette.ink, r: 1.5, dx: -2 }),
          estimate && dot(points, { x: xOf, y: estimate.value, fill: palette.accent, r: 1.5, dx: 2 }),
        ];
    const x = alongRoute ? { label: 'km', labelArrow: false, ticks: 6 } : wallClockAxis(language);
    return {
      height: 190,
      x,
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [ruleY([0]), pooled ? range : undefined, ...marks],
    };
  }, [points, pooled, track, estimate, palette, xOf, alongRoute, language]);

  const pointed = usePointedAt().point;
  const marked = pointed ?? walkerAt(walk, time);
  const nearest = (x: number): WalkPoint => least(points, (point) => Math.abs(xOf(point) - x))!;
  const tagsAt = ({ row }: WalkPoint): string[] =>
    Object.entries(traces.tags ?? {}).flatMap(([tag, { words, index }]) =>
      index[row] ? `${tag}: ${words[index[row]]}` : [],
    );
  const table = (): ChartTable => ({
    header: ['time', 'km', 'measured', 'predicted', 'low', 'high', 'lowest', 'peak'],
    rows: points.map((point, i) => [
      isoTime(point.time),
      ...[
        track ? point.metres / 1000 : NaN,
        point.value,
        estimate?.value[i],
        estimate?.low[i],
        estimate?.high[i],
        point.lowest,
        point.peak,
      ].map((value = NaN) => amountCell(value)),
    ]),
  });

  return (
    <FigureNotes value={about}>
      {' '}
      <Chart
        name={`profile-${measure}`}
        title={name}
        subtitle={withUnit({ label: AIR_LABELS[measure], unit: UNITS[measure] })}
        plot={plot}
        table={table}
        keyItems={[
          { label: t(pooled && track ? text.measuredMeans : text.measured), colour: palette.ink },
          ...(pooled
            ? [{ label: t(text.singleReadings), colour: `${palette.soft}73`, shape: 'area' as const }]
            : []),
          { label: t(text.predicted), colour: palette.accent },
          ...(track
            ? [{ label: t(text.interval), colour: `${palette.accent}33`, shape: 'area' as const }]
            : []),
        ]}
        overlay={(drawn) => (
          <Cursor
            drawn={drawn}
            at={marked && xOf(marked)}
            label={
              marked &&
              [
                format.time(marked.time),
                !Number.isNaN(marked.value) && format.air(measure, marked.value),
                ...tagsAt(marked),
              ]
                .filter(Boolean)
                .join(' · ')
            }
            onHover={(x) => pointAt(x === undefined ? undefined : nearest(x))}
            onPick={(x) => setTime(nearest(x).time)}
          />
        )}
      >
        <Notes notes={cautionNotes(estimate?.cautions ?? [])} />
      </Chart>
    </FigureNotes>
  );
}
