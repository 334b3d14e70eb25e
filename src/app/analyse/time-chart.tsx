import { useMemo, type ReactNode } from 'react';
import { DAY, fromWallClock, wallClock } from '../../core/time';
import { overTimeFigure } from '../../figures/readings/over-time';
import { Brush } from '../charts/brush';
import { Chart } from '../charts/chart';
import { numbersParam } from '../state/param-kinds';
import { useParam } from '../state/params';
import { Card } from '../ui/content';
import type { Scope } from './question';
import { SummaryStats } from './summary-stats';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const rangeParam = numbersParam('range', 2);

/** The readings through time, with statistics for a dragged range. */
export function TimeChart({ scope: { question, subject } }: { scope: Scope }): ReactNode {
  const { t, format, zone } = subject;
  const [range, setRange] = useParam(rangeParam);
  const series = useAnalysis('timeSeries', question);
  const summary = useAnalysis('summary', range && { ...question, range });

  const figure = useMemo(() => series && overTimeFigure(series, subject), [series, subject]);

  if (!series || !figure) return null;
  const when = series.step === DAY ? format.date : format.dateTime;
  // The range covers whole steps, so that its figures are those of the points inside it.
  const snap = (walls: number[]): number[] | undefined => {
    const [from, to] = walls.map((wall) => fromWallClock(wall, zone) - series.step / 2);
    const inside = series.buckets.filter(({ key }) => key >= from && key <= to);
    return inside.length ? [inside[0].key, inside[inside.length - 1].key + series.step - 1] : undefined;
  };
  return (
    <Chart
      {...figure}
      hint={t(text.dragHint)}
      overlay={(drawn) => (
        <Brush
          drawn={drawn}
          range={range?.map(wallClock(zone))}
          onChange={(walls) => setRange(walls && snap(walls))}
        />
      )}
    >
      {range && summary && (
        <Card>
          <p className="soft">
            {t(text.inRange, { from: when(range[0]), to: when(range[1]), count: summary.count })}
          </p>
          <SummaryStats summary={summary} />
        </Card>
      )}
    </Chart>
  );
}
