import { gridY, lineY, rect, type PlotOptions } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { metresApart } from '../../../core/geo';
import { note } from '../../../core/messages';
import { fromWallClock, isoTime, wallClock } from '../../../core/time';
import { wallClockAxis } from '../../../figures/time-axis';
import type { RawTrace } from '../../../measurements';
import { Brush } from '../../charts/brush';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { quantityName } from '../../../figures/quantity-names';
import { useColumns } from '../../readings/use-columns';
import { useLanguage, useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { traceText as text } from './text';
import { useTrimKey } from './trim-map';

interface TrimChartProps {
  raw: RawTrace;
  /** The first and last instant that stay. */
  kept: number[];
  onKeep: (kept?: number[]) => void;
}

export function TrimChart({
  raw: { points, column, rowsPerPoint },
  kept,
  onKeep,
}: TrimChartProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { zone, traces } = useStudy();
  const { accent, series } = usePalette();
  const keyItems = useTrimKey();
  const unit = useColumns(traces).find(({ value }) => value === column)?.unit ?? (column ? '' : 'm');
  const rows = useMemo(() => {
    const origin = points.find(({ lat }) => !Number.isNaN(lat)) ?? points[0];
    return points.map((point) => ({ ...point, value: column ? point.value : metresApart(origin, point) }));
  }, [points, column]);
  const plot = useMemo((): PlotOptions => {
    const clock = wallClock(zone);
    const [first, last] = [rows[0].time, rows.at(-1)!.time];
    const cuts = [
      [first, Math.min(last, kept[0])],
      [Math.max(first, kept[1]), last],
    ].filter(([from, until]) => from < until);
    const filled = rows.filter(({ value }) => !Number.isNaN(value));
    const line = (own: typeof rows, stroke: string): ReturnType<typeof lineY> =>
      lineY(own, { x: ({ time }) => clock(time), y: 'value', stroke, strokeWidth: 1.25 });
    return {
      x: { ...wallClockAxis(language), domain: [clock(first), clock(last)] },
      y: { label: null, zero: true, nice: true },
      marks: [
        gridY(),
        rect(cuts, {
          x1: ([from]) => clock(from),
          x2: ([, until]) => clock(until),
          fill: series[1],
          fillOpacity: 0.14,
        }),
        line(filled, series[1]),
        line(
          filled.filter(({ time }) => time >= kept[0] && time <= kept[1]),
          accent,
        ),
      ],
    };
  }, [rows, kept, zone, language, accent, series]);
  return (
    <Chart
      name="trace"
      title={t(column ? note(text.asRead, { column: t(quantityName(column)) }) : text.distance)}
      subtitle={[unit, column && rowsPerPoint > 1 && t(note(text.highestOf, { count: rowsPerPoint }))]
        .filter(Boolean)
        .join(', ')}
      plot={plot}
      keyItems={keyItems}
      table={() => ({
        header: ['time', column ?? 'metres'],
        rows: rows.map(({ time, value }) => [isoTime(time), value]),
      })}
      overlay={(drawn) => (
        <Brush
          drawn={drawn}
          range={undefined}
          onChange={(walls) => onKeep(walls?.map((wall) => fromWallClock(wall, zone)))}
        />
      )}
    />
  );
}
