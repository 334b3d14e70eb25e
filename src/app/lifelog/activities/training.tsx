import { GraduationCap, Table2, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ACTIVITIES, MOST_DIARY_STAYS, type Activity, type Lifelog } from '../../../core/lifelog';
import { note } from '../../../core/messages';
import { Problem } from '../../../core/problem';
import { LEAST_TESTED_STAYS, type ActivityScores } from '../../../lifelog';
import { editLifelog, ofStudy } from '../../album/edit';
import { lifelogTabParam, thresholdParam } from '../../album/params';
import { photoImportWorker } from '../../album/workers';
import { useJob } from '../../jobs/use-job';
import { setParam, useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { openView } from '../../state/selection';
import { useStudy } from '../../state/study';
import { editOwnStudy } from '../../studies/edit';
import { Button, FileButton } from '../../ui/button';
import { DataTable, type TableColumn } from '../../ui/data-table';
import { downloadCsv } from '../../ui/download';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { toast, toastFailure } from '../../ui/toast';
import { doingText } from '../text';
import { trainingText as text } from './text';

type Table = NonNullable<Lifelog['training']>;

async function train(file: File): Promise<void> {
  const { stays, notes } = await photoImportWorker.run('readDiary', { file });
  if (stays.length > MOST_DIARY_STAYS)
    throw new Problem(text.tooMany, { file: file.name, limit: MOST_DIARY_STAYS });
  await editOwnStudy(
    ofStudy(() => ({ training: { name: file.name, stays } })),
    { name: file.name.replace(/\.\w+$/, ''), zone: 'UTC' },
  );
  openView('lifelog');
  setParam(lifelogTabParam, 'activities');
  for (const said of [note(text.trained, { count: stays.length, file: file.name }), ...notes]) toast(said);
}

export function TrainButton(): ReactNode {
  const t = useText();
  return (
    <FileButton
      icon={GraduationCap}
      multiple={false}
      onFiles={([file]) => void train(file).catch(toastFailure)}
    >
      {t(text.train)}
    </FileButton>
  );
}

function HeldOutScores({ stays }: Table): ReactNode {
  const t = useText();
  const format = useFormat();
  const job = useJob(photoImportWorker, 'evaluateDiary', { stays });
  if (job.data === null) return <p className="soft">{t(text.tooFew, { least: LEAST_TESTED_STAYS })}</p>;
  if (!job.data) return <JobStatus job={job} label={t(text.testing)} />;
  const { written, trained } = job.data;
  const column = (
    header: string,
    { byActivity, macro }: ActivityScores,
  ): TableColumn<Activity | 'macro'> => ({
    header,
    cell: (row) => format.number(row === 'macro' ? macro : byActivity[row]!, 2),
  });
  return (
    <>
      <DataTable<Activity | 'macro'>
        label={t(text.scores)}
        columns={[
          { header: 'F1', cell: (row) => t(row === 'macro' ? text.macro : doingText[row]), words: true },
          column(t(text.written), written),
          column(t(text.learned), trained),
        ]}
        rows={[...ACTIVITIES.filter((activity) => activity in trained.byActivity), 'macro']}
      />
      <p className="soft">{t(text.scores)}</p>
    </>
  );
}

/** Trains the rules on a table of labelled stays, shows what that gains, and names the stays of another table. */
export function Training(): ReactNode {
  const t = useText();
  const { id, lifelog, origin } = useStudy();
  const { training } = lifelog;
  const [threshold] = useParam(thresholdParam);
  const name = async (file: File): Promise<void> => {
    const { header, rows } = await photoImportWorker.run('nameStays', {
      file,
      training: training?.stays,
      threshold,
    });
    downloadCsv('activities', header, rows);
  };
  const forget = (): void => {
    editLifelog(() => ({ training: undefined }));
    const undo = (): void => editLifelog((now) => ({ training: now.training ?? training }), id);
    toast(text.forgotten, { action: { label: uiText.undo, run: undo } });
  };
  return (
    <>
      <p className="soft">
        {training ? t(text.trained, { count: training.stays.length, file: training.name }) : t(text.how)}
      </p>
      {training && <HeldOutScores {...training} />}
      <div className="row">
        <TrainButton />
        {origin !== 'simulated' && (
          <FileButton
            icon={Table2}
            multiple={false}
            onFiles={([file]) => void name(file).catch(toastFailure)}
          >
            {t(text.name)}
          </FileButton>
        )}
        {training && (
          <Button look="quiet" icon={Trash2} onClick={forget}>
            {t(text.forget)}
          </Button>
        )}
      </div>
    </>
  );
}
