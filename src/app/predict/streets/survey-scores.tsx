import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { pollutantsIn, type Pollutant } from '../../../core/pollutants';
import { BLOCK_METRES, surveyScoreText, type SurveyMethod, type SurveyScore } from '../../../evaluation';
import { useStreetPlaces } from '../../air/use-street-places';
import { useJob } from '../../jobs/use-job';
import { useParam } from '../../state/params';
import { useIsPhone, useText } from '../../state/preferences';
import { measureParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Badge, Disclosure, Headline } from '../../ui/content';
import { DataTable, type TableColumn } from '../../ui/data-table';
import { downloadCsv } from '../../ui/download';
import { Segmented } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { ScatterChart } from '../fit';
import { errorDecimals, measureWithUnit } from '../names';
import { predictText } from '../text';
import { scorer } from '../workers';
import { METHOD_NAMES, streetsText as text } from './text';
import { MissMap } from './miss-map';

function useColumns(pollutant: Pollutant, mae = 1): TableColumn<SurveyScore>[] {
  const [t, format, phone] = [useText(), useFormat(), useIsPhone()];
  const columns: (TableColumn<SurveyScore> | false)[] = [
    {
      header: t(predictText.model),
      words: true,
      cell: ({ method }) => (
        <span className="predict-name">
          {t(METHOD_NAMES[method])} {method === 'street-model' && <Badge>{t(predictText.inUse)}</Badge>}
        </span>
      ),
    },
    { header: 'R²', cell: ({ r2 }) => format.number(r2, 2) },
    !phone && {
      header: 'R²',
      unit: t(text.range),
      cell: ({ r2Range: [low, high] }) =>
        t(predictText.fromTo, { low: format.number(low, 2), high: format.number(high, 2) }),
    },
    { header: 'RMSE', unit: UNITS[pollutant], cell: ({ rmse }) => format.number(rmse, errorDecimals(mae)) },
    {
      header: t(predictText.coverage),
      unit: t(predictText.ofInterval),
      cell: ({ coverage }) => format.percent(coverage),
    },
  ];
  return columns.filter((column) => column !== false);
}

/** How well a survey's long-term means are predicted where whole blocks of streets are hidden. */
export function SurveyScores(): ReactNode {
  const [t, format, { surveys }] = [useText(), useFormat(), useStudy()];
  const [[asked, ask], [picked, pick]] = [useParam(measureParam), useState<SurveyMethod>('street-model')];
  const pollutants = pollutantsIn(...surveys);
  const pollutant = pollutants.find((own) => own === asked) ?? pollutants[0];
  const places = useStreetPlaces();
  const job = useJob(
    scorer,
    'scoreSurveys',
    places.running ? undefined : { surveys, places: places.data, pollutant },
  );
  const own = job.data?.scores.find(({ method }) => method === 'street-model');
  const method = job.data?.heldOut.guesses[picked] ? picked : 'street-model';
  const columns = useColumns(pollutant, own?.mae);
  const figures = own && { pollutant: AIR_LABELS[pollutant], share: format.percent(own.r2) };
  return (
    <>
      <Headline title={t(own ? (own.r2 > 0 ? text.verdict : text.nothing) : text.question, figures)}>
        {own &&
          t(text.detail, { error: format.air(pollutant, own.mae), count: own.count, metres: BLOCK_METRES })}
      </Headline>
      {pollutants.length > 1 && (
        <Segmented
          hideLabel
          label={t(uiText.measure)}
          value={pollutant}
          onChange={ask}
          options={pollutants.map((value) => ({ value, label: AIR_LABELS[value] }))}
        />
      )}
      <JobStatus job={places.running || places.error ? places : job} label={t(text.scoring)} />
      {job.data && (
        <>
          {job.data.scores.length === 1 && <Callout>{t(surveyScoreText.noStreets)}</Callout>}
          <DataTable
            label={t(text.table)}
            columns={columns}
            rows={job.data.scores}
            isSelected={(score) => score.method === method}
            onSelect={(score) => pick(score.method)}
          />
          <div className="row">
            <Button
              icon={Download}
              onClick={() => downloadCsv('survey-scores.csv', job.data!.table.header, job.data!.table.rows)}
            >
              {t(text.save)}
            </Button>
          </div>
          <ScatterChart
            scatter={job.data.scatters[method]}
            subtitle={`${t(METHOD_NAMES[method])} · ${measureWithUnit(pollutant)}`}
          />
          <MissMap heldOut={job.data.heldOut} method={method} />
        </>
      )}
      <Disclosure title={t(uiText.method)}>
        <p className="soft">{t(text.method)}</p>
      </Disclosure>
    </>
  );
}
