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
import { Callout, Notes } from '../../ui/callout';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { riskLabel } from '../look';
import type { RouteSetting } from '../use-plan';
import { routingWorker } from '../worker';
import { ScheduleFields, useSchedule } from './schedule';
import { detailText as text } from './text';

interface BestTimeProps {
  route: Suggestion;
  setting: RouteSetting;
  /** The `CAUTIONS` that the view gives already. */
  cautioned: number;
}

export function BestTime({ route, setting, cautioned }: BestTimeProps): ReactNode {
  const t = useText();
  const { model, time, zone } = setting;
  const schedule = useSchedule(time, zone);
  const asked = model && { ...setting, ...schedule, model, legs: route.legs };
  const job = useJob(routingWorker, 'departures', asked, { keepAcross: ['time'] });
  const { options = [], usual, best, late } = job.data ?? {};
  return (
    <>
      <ScheduleFields />
      {late && <Callout tone="warn">{t(text.late)}</Callout>}
      {best && usual && !late && <DepartureChart options={options} usual={usual} best={best} />}
      <JobStatus job={job} label={t(text.comparingHours)} />
      {!best && !job.running && !job.error && !job.cancelled && <p className="soft">{t(text.noHours)}</p>}
      <Notes notes={cautionNotes(options.map(({ cautions }) => cautions & ~cautioned))} />
    </>
  );
}

function DepartureChart({ options, usual, best }: Required<Omit<Departures, 'late'>>): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [clock, setTime] = useClock();
  const plot = useMemo(
    (): PlotOptions => ({
      height: 140,
      x: {
        type: 'band',
        label: null,
        ticks: options.filter((_, i) => i % Math.ceil(options.length / 5) === 0).map(({ time }) => time),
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
  const waiting = best !== usual;
  const time = format.time(best.time);
  const unit = t(doseUnit(riskPollutant(best.weighing)));
  return (
    <>
      <div className="row spread">
        <b>
          {waiting
            ? t(text.wait, { time, saving: -best.change, usual: format.time(usual.time) })
            : t(text.goNow, { time })}
        </b>
        {best.time > clock && (
          <Button onClick={() => setTime(best.time)}>{t(text.leaveThen, { time })}</Button>
        )}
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
    </>
  );
}
