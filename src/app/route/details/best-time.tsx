import { barY, gridY, ruleY, type PlotOptions } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { cautionNotes } from '../../../air';
import { rounded } from '../../../core/csv';
import { doseUnit } from '../../../core/pollutants';
import { riskPollutant, type Departure, type Departures, type Suggestion } from '../../../routing';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { useJob } from '../../jobs/use-job';
import { useClock } from '../../state/clock';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Notes } from '../../ui/callout';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { riskLabel } from '../look';
import type { RouteSetting } from '../use-plan';
import { routingWorker } from '../worker';
import { detailText as text } from './text';

export function BestTime({ route, setting }: { route: Suggestion; setting: RouteSetting }): ReactNode {
  const t = useText();
  const { model } = setting;
  const job = useJob(routingWorker, 'departures', model && { ...setting, model, legs: route.legs }, {
    keepAcross: ['time'],
  });
  const { options = [], best } = job.data ?? {};
  if (best) return <DepartureChart options={options} best={best} />;
  return job.running || job.error || job.cancelled ? (
    <JobStatus job={job} label={t(text.comparingHours)} />
  ) : (
    <p className="soft">{t(text.noHours)}</p>
  );
}

function DepartureChart({ options, best }: Required<Pick<Departures, 'options' | 'best'>>): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [, setTime] = useClock();
  const plot = useMemo(
    (): PlotOptions => ({
      height: 140,
      x: {
        type: 'band',
        label: null,
        ticks: options.filter((_, i) => i % 3 === 0).map(({ time }) => time),
        tickFormat: format.time,
      },
      y: { label: null, ticks: 4 },
      color: { type: 'identity' },
      marks: [
        gridY({ ticks: 4 }),
        barY(options, {
          x: 'time',
          y: 'risk',
          fill: (option: Departure) => (option === best ? palette.accent : palette.rule),
        }),
        ruleY([0]),
      ],
    }),
    [options, best, format, palette],
  );
  const waiting = best !== options[0];
  const time = format.time(best.time);
  const unit = t(doseUnit(riskPollutant(best.weighing)));
  return (
    <>
      <div className="row spread">
        <b>{waiting ? t(text.wait, { time, saving: -best.change }) : t(text.goNow, { time })}</b>
        {waiting && <Button onClick={() => setTime(best.time)}>{t(text.leaveThen, { time })}</Button>}
      </div>
      <Chart
        name="time-to-leave"
        title={t(text.byHour)}
        subtitle={t(text.byHourUnit, { unit })}
        plot={plot}
        table={() => ({
          header: [t(uiText.time), `${t(riskLabel(best.weighing))} (${unit})`],
          rows: options.map((option) => [format.dateTime(option.time), rounded(option.risk, 2)]),
        })}
      />
      <Notes notes={cautionNotes(options.map(({ cautions }) => cautions))} />
    </>
  );
}
