import type { ReactNode } from 'react';
import {
  ESTIMATE_HEADER,
  estimateRow,
  mergeContributions,
  writeContributions,
  type EstimatedPhoto,
} from '../../../lifelog';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { aqiScaleParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { download, downloadCsv, studyIsSimulated } from '../../ui/download';
import { uiText } from '../../ui/text';
import { toast } from '../../ui/toast';
import { MergeContributions } from '../add-photos';
import { editLifelog } from '../../album/edit';
import { lacksZone } from '../../album/zone';
import { Exports, type Sift } from '../exports';
import { usePhotosById } from '../picture';
import { useContributions, useHasAirMap } from '../../album/use-album';
import type { Story } from '../use-story';
import { photoText, sharingText as text } from './text';

export function Sharing({
  story,
  estimated,
}: {
  story: Story;
  estimated: readonly EstimatedPhoto[];
}): ReactNode {
  const t = useText();
  const [scale] = useParam(aqiScaleParam);
  const photos = usePhotosById();
  const study = useStudy();
  const mapped = useHasAirMap();
  const merged = study.lifelog.contributions;
  const { data: own = [], running } = useContributions();

  const saveContributions = (sift: Sift): void => {
    const json = writeContributions(
      sift(own, (spot) => spot),
      studyIsSimulated(),
    );
    download('photos.contributions.json', new Blob([json], { type: 'application/json' }));
  };
  const saveTable = (sift: Sift): void => {
    const rows = sift(estimated, ({ position }) => position).map((photo) => {
      const { name, wallTime } = photos.get(photo.id)!;
      return estimateRow({ ...photo, name, unzoned: wallTime !== undefined && lacksZone(study) }, scale);
    });
    downloadCsv('photo-aqi', ESTIMATE_HEADER, rows);
  };
  const forget = (): void => {
    editLifelog(() => ({ contributions: [] }));
    const undo = (): void =>
      editLifelog(
        ({ contributions }) => ({ contributions: mergeContributions(merged, contributions) }),
        study.id,
      );
    toast(text.forgotten, { action: { label: uiText.undo, run: undo } });
  };
  return (
    <>
      <p className="soft">
        {t(text.counts, { own: own.length, merged: merged.length })}{' '}
        {t(mapped ? text.refine : photoText.noAirMap)} {t(text.holds)}
      </p>
      <Exports
        story={story}
        exports={[
          { label: t(text.save), save: saveContributions, disabled: running || !own.length },
          { label: t(text.saveTable), save: saveTable, disabled: !estimated.length },
        ]}
      />
      <div className="row">
        <MergeContributions>{t(text.merge)}</MergeContributions>
        {merged.length > 0 && <Button onClick={forget}>{t(text.forget)}</Button>}
      </div>
    </>
  );
}
