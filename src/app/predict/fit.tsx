import { line, rect, type PlotOptions } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { UNITS } from '../../core/measures';
import { amountCell } from '../../core/precision';
import type { Figures, Scatter, Score } from '../../evaluation';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { useText } from '../state/preferences';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { errorDecimals, fullName, measureWithUnit } from './names';
import { predictText as text, SUPPORT_NAMES } from './text';
import type { Standings } from './use-evaluation';

export function ScatterChart({ scatter, subtitle }: { scatter: Scatter; subtitle: string }): ReactNode {
  const t = useText();
  const palette = usePalette();
  const plot = useMemo((): PlotOptions => {
    const { domain, step, squares } = scatter;
    return {
      height: 280,
      marginTop: 24,
      marginBottom: 34,
      x: { domain, grid: true, label: t(text.measured) },
      y: { domain, grid: true, label: t(text.predicted) },
      opacity: { type: 'sqrt', range: [0.1, 1] },
      marks: [
        rect(squares, {
          x1: 'measured',
          x2: ({ measured }) => measured + step,
          y1: 'predicted',
          y2: ({ predicted }) => predicted + step,
          fill: palette.accent,
          fillOpacity: 'count',
          shapeRendering: 'crispEdges',
        }),
        line(
          domain.map((end) => [end, end]),
          { stroke: palette.ink, strokeWidth: 1, strokeDasharray: '3 3' },
        ),
      ],
    };
  }, [scatter, palette, t]);
  return (
    <Chart
      name="predicted-against-measured"
      title={t(text.scatter)}
      subtitle={subtitle}
      plot={plot}
      keyItems={[
        { label: t(text.darker), colour: palette.accent, shape: 'area' },
        { label: t(text.perfect), colour: palette.ink, shape: 'dash' },
      ]}
      table={() => ({
        header: [t(text.measured), t(text.predicted), t(text.readings)],
        rows: scatter.squares.map(({ measured, predicted, count }) => [
          amountCell(measured),
          amountCell(predicted),
          count,
        ]),
      })}
    >
      {scatter.beyond > 0 && <p className="soft">{t(text.beyond, { count: scatter.beyond })}</p>}
    </Chart>
  );
}

function Intervals({ score, chosen }: { score: Score; chosen: Standings['chosen'] }): ReactNode {
  const { split, support = 'reading', reference } = chosen;
  const place = split.protocol === 'stations' ? 'station' : support === 'segment' ? 'block' : 'walk';
  const t = useText();
  const format = useFormat();
  const amount = (value: number): string => format.number(value, errorDecimals(score.mae));
  const share = (value: number): string => format.percent(value, 1);
  const inUnits = (label: string): string => [label, UNITS[score.measure]].filter(Boolean).join(', ');
  const rows: [label: string, figure: keyof Figures, show: (value: number) => string][] = [
    ['SMAPE', 'smape', (value) => format.number(value, 3)],
    [inUnits('RMSE'), 'rmse', amount],
    [inUnits('MAE'), 'mae', amount],
    [inUnits(t(text.bias)), 'bias', amount],
    [t(text.gainInFull, { baseline: fullName(reference.id, t) }), 'gain', share],
    [t(text.coverageInFull), 'coverage', share],
    [inUnits(t(text.width)), 'width', amount],
  ];
  return (
    <div className="stack">
      <DataTable
        label={t(text.figures)}
        rows={rows.filter(([, figure]) => Number.isFinite(score[figure]))}
        columns={[
          { header: fullName(score.id, t), words: true, cell: ([label]) => label },
          { header: t(text.value), cell: ([, figure, show]) => show(score[figure]) },
          {
            header: t(text.range),
            cell: ([, figure, show]) => {
              const [low, high] = score.ranges[figure].map(show);
              return score.groups > 1 ? t(text.fromTo, { low, high }) : show(NaN);
            },
          },
        ]}
      />
      <p className="soft">
        {t(text.resampled, { readings: score.count, count: score.groups, place, support })}{' '}
        {score.measure === 'aqi' && t(text.indicative)}
      </p>
    </div>
  );
}

export function Fit({
  results: { scores, chosen },
  scatter,
}: {
  results: Standings;
  scatter?: Scatter;
}): ReactNode {
  const t = useText();
  const score = scores.find(({ id }) => id === chosen.entry.id);
  return (
    <>
      {scatter && (
        <ScatterChart
          scatter={scatter}
          subtitle={`${fullName(chosen.entry.id, t)} · ${measureWithUnit(chosen.measure)} · ${t(SUPPORT_NAMES[chosen.support ?? 'reading'])}`}
        />
      )}
      {score && <Intervals score={score} chosen={chosen} />}
    </>
  );
}
