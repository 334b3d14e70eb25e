import { line, ruleY, type PlotOptions } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { forecastTable, type ForecastSkill, type Quantity } from '../../evaluation';
import { useAirInputs } from '../air/use-air-inputs';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { useJob } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { JobStatus } from '../ui/job-status';
import { measureWithUnit } from './names';
import { predictText as text } from './text';
import { scorer, trainers } from './workers';

function SkillChart({ skill }: { skill: ForecastSkill }): ReactNode {
  const t = useText();
  const palette = usePalette();
  const plot = useMemo(
    (): PlotOptions => ({
      height: 200,
      marginBottom: 34,
      x: {
        label: t(text.hoursAhead),
        ticks: skill.byHour.map(({ hoursAhead }) => hoursAhead),
        tickFormat: 'd',
      },
      y: { grid: true, label: null, nice: true },
      marks: [
        ruleY([0]),
        line(skill.byHour, {
          x: 'hoursAhead',
          y: 'referenceRmse',
          stroke: palette.ink,
          strokeDasharray: '3 3',
        }),
        line(skill.byHour, {
          x: 'hoursAhead',
          y: 'rmse',
          stroke: palette.series[0],
          strokeWidth: 2,
          marker: 'circle',
        }),
      ],
    }),
    [skill, palette, t],
  );
  const { gain, ranges, coverage, groups, measure } = skill.overall;
  const [low, high] = ranges.gain;
  return (
    <>
      <p>
        {t(low > 0 ? text.forecastBetter : high < 0 ? text.forecastWorse : text.forecastLevel, {
          gain: Math.abs(gain),
        })}{' '}
        {coverage >= 0 && t(text.forecastCoverage, { coverage })}
      </p>
      <Chart
        name="forecast-skill"
        title={t(text.forecastTitle)}
        subtitle={measureWithUnit(measure)}
        plot={plot}
        keyItems={[
          { label: t(text.forecast), colour: palette.series[0] },
          { label: t(text.persistence), colour: palette.ink, shape: 'dash' },
        ]}
        table={() => forecastTable([skill])}
      />
      <p className="soft">{t(text.forecastMethod, { count: groups })}</p>
    </>
  );
}

export function Forecast({ quantity: { measure, scale } }: { quantity: Quantity }): ReactNode {
  const t = useText();
  const testing = useJob(trainers[1], 'backtest', useAirInputs());
  const tested = testing.data;
  const skill = useJob(scorer, 'forecastSkill', tested && { tested, measure, scale }, { cache: false });
  return (
    <>
      <JobStatus job={tested ? skill : testing} label={t(text.backtesting)} />
      {skill.data &&
        (skill.data.byHour.length ? <SkillChart skill={skill.data} /> : <p>{t(text.noForecast)}</p>)}
    </>
  );
}
