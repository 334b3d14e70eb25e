import { useMemo, type ReactNode } from 'react';
import type { Summary } from '../../analysis';
import { isPollutant } from '../../core/pollutants';
import type { Figure } from '../../figures/figure';
import { calendarFigure } from '../../figures/readings/calendar';
import { cycleFigures } from '../../figures/readings/cycle';
import { groupPeriodsFigure } from '../../figures/readings/group-periods';
import { limitsFigure } from '../../figures/readings/limits';
import { polarFigure } from '../../figures/readings/polar-plot';
import { roseFigure } from '../../figures/readings/rose';
import type { Subject } from '../../figures/readings/subject';
import { trendFigure } from '../../figures/readings/trend';
import { Chart } from '../charts/chart';
import type { Scope } from './question';
import { SummaryStats } from './summary-stats';
import { analyseText as text } from './text';
import { TimeChart } from './time-chart';
import { useAnalysis } from './use-analysis';

interface ChartsOfProps<Numbers> {
  /** Undefined while they are worked out. */
  numbers: Numbers | undefined;
  figure: (numbers: Numbers, subject: Subject) => Figure | Figure[] | undefined;
  subject: Subject;
  /** Said where the numbers make no figure. */
  otherwise?: string;
}

function ChartsOf<Numbers>({ numbers, figure, subject, otherwise }: ChartsOfProps<Numbers>): ReactNode {
  const figures = useMemo(
    () => (numbers ? [figure(numbers, subject) ?? []].flat() : undefined),
    [numbers, figure, subject],
  );
  if (figures?.length === 0) return otherwise && <p className="soft">{otherwise}</p>;
  return figures?.map((own) => <Chart key={own.name} {...own} />);
}

export function WhenCharts({ scope, summary }: { scope: Scope; summary: Summary }): ReactNode {
  const { question, subject } = scope;
  const pollutant = subject.column.value;
  const days = useAnalysis('calendar', question);
  const trend = useAnalysis('trend', question);
  const periods = useAnalysis('groupPeriods', question);
  const limits = useAnalysis('timeAbove', isPollutant(pollutant) ? { ...question, pollutant } : undefined);
  return (
    <>
      <SummaryStats summary={summary} />
      <div className="charts">
        <TimeChart scope={scope} />
        <ChartsOf numbers={days} figure={calendarFigure} subject={subject} />
        <ChartsOf numbers={trend} figure={trendFigure} subject={subject} />
        <ChartsOf numbers={periods} figure={groupPeriodsFigure} subject={subject} />
        <ChartsOf numbers={limits} figure={limitsFigure} subject={subject} />
      </div>
    </>
  );
}

export function CycleCharts({ scope: { question, subject } }: { scope: Scope }): ReactNode {
  const variation = useAnalysis('timeVariation', question);
  return (
    <div className="charts">
      <ChartsOf
        numbers={variation}
        figure={cycleFigures}
        subject={subject}
        otherwise={subject.t(text.noCycles)}
      />
    </div>
  );
}

export function WindCharts({ scope: { question, subject } }: { scope: Scope }): ReactNode {
  const surface = useAnalysis('polarPlot', question);
  const rose = useAnalysis('windRose', question);
  return (
    <div className="charts" data-alike>
      <ChartsOf numbers={surface} figure={polarFigure} subject={subject} />
      <ChartsOf numbers={rose} figure={roseFigure} subject={subject} otherwise={subject.t(text.noWind)} />
    </div>
  );
}
