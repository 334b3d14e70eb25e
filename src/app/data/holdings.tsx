import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { note } from '../../core/messages';
import { FILE_LIMITS } from '../../formats/source';
import { someNames } from '../../core/names';
import type { TableKind } from '../../formats/table/sheet';
import { text as formatsText } from '../../formats/text';
import type { ColumnSummary } from '../../measurements';
import { useJob } from '../jobs/use-job';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { studyName } from '../studies/text';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { Disclosure, Headline, Section } from '../ui/content';
import { DataTable } from '../ui/data-table';
import { download } from '../ui/download';
import { useFormat } from '../ui/format';
import { JobStatus } from '../ui/job-status';
import { toastFailure } from '../ui/toast';
import { FilePicker } from './file-picker';
import { Flagged } from './flagged';
import { Overview, usePeriod } from './overview';
import { useRoleName } from './roles';
import { dataText as text } from './text';
import { importWorker } from './worker';

function HeldTable({ kind, columns }: { kind: TableKind; columns: ColumnSummary[] }): ReactNode {
  const [t, format, study, roleName] = [useText(), useFormat(), useStudy(), useRoleName()];
  const [saving, setSaving] = useState(false);
  const table = study[kind];
  if (!table.time.length) return null;
  const title = t(kind === 'stations' ? text.stationTable : text.traceTable);
  const save = async (): Promise<void> => {
    setSaving(true);
    download(
      `${kind}.csv`,
      await importWorker.run('plainCsv', { table, simulated: study.origin === 'simulated' }),
    );
  };
  const figure = (key: 'least' | 'mean' | 'most') => (column: ColumnSummary) =>
    format.number(column[key], Math.abs(column.most) < 10 ? 2 : 1);
  const tags = Object.keys(table.tags ?? {});
  return (
    <Section
      title={title}
      actions={
        <Button
          icon={Download}
          disabled={saving}
          aria-label={t(note(text.saveTable, { table: title }))}
          onClick={() =>
            void save()
              .catch(toastFailure)
              .finally(() => setSaving(false))
          }
        >
          CSV
        </Button>
      }
    >
      {columns.length > 0 && (
        <DataTable
          label={title}
          rows={columns}
          columns={[
            {
              header: t(text.column),
              words: true,
              cell: ({ name, unit }) => (
                <>
                  {roleName(name)} <span className="soft">{unit}</span>
                </>
              ),
            },
            { header: t(text.filled), cell: ({ count }) => format.percent(count / table.time.length) },
            { header: t(text.least), cell: figure('least') },
            { header: t(text.mean), cell: figure('mean') },
            { header: t(text.most), cell: figure('most') },
          ]}
        />
      )}
      {tags.length > 0 && <p className="soft">{t(note(text.tags, { names: tags.join(', ') }))}</p>}
    </Section>
  );
}

/** What the open study holds, and the way to add to it. */
export function Holdings(): ReactNode {
  const [t, language, study] = [useText(), useLanguage(), useStudy()];
  const { stations, traces, zone } = study;
  const job = useJob(importWorker, 'summarise', { stations, traces }, { keepAcross: ['stations', 'traces'] });
  const summary = job.data;
  const period = usePeriod(zone, summary);
  const unplaced = stations.sites.filter(({ lat }) => Number.isNaN(lat)).map(({ name }) => name);
  const name = studyName(study)[language];
  return (
    <>
      <Headline title={t(study.origin === 'own' ? text.addMore : text.bringYours)}>
        {t(study.origin === 'own' ? text.staysHere : text.makesStudy)}
      </Headline>
      <FilePicker />
      <Section title={t(note(text.holds, { name }))}>
        <p className="soft">{period ? `${period} · ${zone}` : summary && t(text.noReadings)}</p>
        <Overview summary={summary} />
        <JobStatus job={job} label={t(text.counting)} />
        {unplaced.length > 0 && (
          <Callout tone="warn">
            {t(note(formatsText.unplacedStations, { count: unplaced.length, names: someNames(unplaced) }))}
          </Callout>
        )}
      </Section>
      <Flagged />
      {summary && <HeldTable kind="stations" columns={summary.columns.stations} />}
      {summary && <HeldTable kind="traces" columns={summary.columns.traces} />}
      <Disclosure title={t(text.whichFiles)}>
        {[text.aboutTables, text.aboutTracks, text.aboutOthers, note(text.aboutLimits, FILE_LIMITS)].map(
          (about) => (
            <p key={about.code} className="soft">
              {t(about)}
            </p>
          ),
        )}
      </Disclosure>
    </>
  );
}
