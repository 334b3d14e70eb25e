import { dot, lineY, ruleY } from '@observablehq/plot';
import { range } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { Bucket } from '../../analysis';
import { amountCell } from '../../core/precision';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { withUnit, type ColumnName } from '../readings/use-columns';
import { useText } from '../state/preferences';
import { analyseText as text } from './text';

interface CycleChartProps {
  column: ColumnName;
  cycle: Bucket[];
  /** A second cycle to compare with; the two are then called A and B. */
  other?: Bucket[];
}

const meansByHour = (cycle: Bucket[]): number[] =>
  range(24).map((hour) => cycle.find(({ key }) => key === hour)?.mean ?? NaN);

/** The mean at each hour of the day. */
export function CycleChart({ column, cycle, other }: CycleChartProps): ReactNode {
  const t = useText();
  const { series } = usePalette();
  const lines = useMemo(() => (other ? [cycle, other] : [cycle]).map(meansByHour), [cycle, other]);
  const plot = useMemo(() => {
    const at = { x: (_: number, hour: number) => hour + 0.5, y: (mean: number) => mean };
    return {
      height: 160,
      x: { domain: [0, 24], ticks: range(0, 25, 3), label: null },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        ruleY([0]),
        lines.map((means, i) => [
          lineY(means, { ...at, stroke: series[i] }),
          dot(means, { ...at, fill: series[i], r: 2.5 }),
        ]),
      ],
    };
  }, [lines, series]);
  const names = other ? ['A', 'B'] : ['mean'];
  return (
    <Chart
      name="daily-cycle"
      title={t(text.dailyCycle)}
      subtitle={t(text.byHour, { label: withUnit(column) })}
      plot={plot}
      keyItems={other && names.map((label, i) => ({ label, colour: series[i] }))}
      table={() => ({
        header: ['hour', ...names],
        rows: range(24).map((hour) => [hour, ...lines.map((means) => amountCell(means[hour]))]),
      })}
    />
  );
}
