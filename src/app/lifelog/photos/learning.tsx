import type { ReactNode } from 'react';
import type { Photo, PhotoLabel } from '../../../core/lifelog';
import { note } from '../../../core/messages';
import {
  finderByName,
  isReading,
  LEAST_TRAINING,
  MOST_READING,
  type PhotoEvaluation,
} from '../../../lifelog';
import { useJob } from '../../jobs/use-job';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { aqiScaleParam } from '../../state/selection';
import { FileButton } from '../../ui/button';
import { DataTable, type TableColumn } from '../../ui/data-table';
import { studyIsSimulated } from '../../ui/download';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { toast, toastFailure } from '../../ui/toast';
import { editLifelog, withLabels } from '../../album/edit';
import { useAlbum } from '../../album/use-album';
import { photoImportWorker, photoWorker } from '../../album/workers';
import { sourceText, learningText as text } from './text';

/** On a few days of photos, a smaller gain is as likely to be chance. */
const LEAST_GAIN = 0.1;

async function addReadings(file: File, photos: readonly Photo[]): Promise<void> {
  const columns = await photoImportWorker.run('readReadings', { file });
  const photoNamed = finderByName(photos);
  const changes = columns.file.flatMap((name, row): [string, PhotoLabel][] => {
    const photo = photoNamed(name);
    return photo && isReading(columns.pm25[row]) ? [[photo.id, { pm25: columns.pm25[row] }]] : [];
  });
  editLifelog((lifelog) => withLabels(lifelog, changes));
  toast(
    note(text.tableRead, {
      count: changes.length,
      outside: columns.pm25.filter((pm25) => !Number.isNaN(pm25) && !isReading(pm25)).length,
      most: MOST_READING,
      unknown: columns.file.filter((name) => !photoNamed(name)).length,
    }),
  );
}

function Errors({ evaluation: { rows, days } }: { evaluation: PhotoEvaluation }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [without, withPhotos] = rows.slice(-2);
  const gain = 1 - withPhotos.mae / without.mae;
  const baseline = without.source === 'stations' ? text.stations : text.usual;
  const columns: TableColumn<PhotoEvaluation['rows'][number]>[] = [
    { header: t(text.source), cell: ({ source }) => t(sourceText[source]), words: true },
    { header: 'SMAPE', cell: ({ smape }) => format.number(smape, 3) },
    { header: 'RMSE', cell: ({ rmse }) => format.number(rmse, 1) },
    { header: 'MAE', cell: ({ mae }) => format.number(mae, 1) },
  ];
  return (
    <>
      <p>
        <b>{t(gain >= LEAST_GAIN ? text.helps : text.noHelp, { baseline, gain: format.percent(gain) })}</b>
      </p>
      <DataTable label={t(text.title)} columns={columns} rows={rows} />
      <p className="soft">{t(text.tested, { photos: without.count, days })}</p>
    </>
  );
}

export function Learning(): ReactNode {
  const t = useText();
  const album = useAlbum();
  const [scale] = useParam(aqiScaleParam);
  const job = useJob(photoWorker, 'evaluation', { ...album, scale });
  return (
    <>
      <JobStatus job={job} label={t(text.working)} />
      {job.data && <Errors evaluation={job.data} />}
      {job.data === null && <p className="soft">{t(text.tooFew, LEAST_TRAINING)}</p>}
      {!studyIsSimulated() && (
        <div className="row">
          <FileButton
            multiple={false}
            onFiles={([file]) => void addReadings(file, album.photos).catch(toastFailure)}
          >
            {t(text.addTable)}
          </FileButton>
        </div>
      )}
    </>
  );
}
