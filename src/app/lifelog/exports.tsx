import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Position } from '../../core/geo';
import { note } from '../../core/messages';
import { HOME_METRES, outside } from '../../lifelog';
import { useJob } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Button } from '../ui/button';
import { Switch } from '../ui/fields';
import { JobStatus } from '../ui/job-status';
import { toast } from '../ui/toast';
import { HiddenPlaces } from './hidden-places';
import { lifelogText as text } from './text';
import type { Story } from './use-story';
import { dayWorker } from '../album/workers';

/** Gives the items that may be saved. */
export type Sift = <Item>(items: readonly Item[], positionOf: (item: Item) => Position | undefined) => Item[];

interface ExportsProps {
  story: Story;
  exports: { label: string; save: (sift: Sift) => void; disabled?: boolean }[];
}

/** Every lifelog export goes through here, so that none shows home unless the user asks, each time anew. */
export function Exports({ story, exports }: ExportsProps): ReactNode {
  const t = useText();
  const [withHome, setWithHome] = useState(false);
  const { photos: album, labels } = useStudy().lifelog;
  const photos = useMemo(
    () =>
      album.map(({ id, time, wallTime, position }) => ({
        time,
        wallTime,
        position: labels[id]?.position ?? position,
      })),
    [album, labels],
  );
  const job = useJob(dayWorker, 'hiddenPlaces', { ...story.inputs, photos });
  const hidden = job.data;
  const run = (save: (sift: Sift) => void): void => {
    const isAway = outside(withHome ? [] : hidden!);
    save((items, positionOf) => {
      const kept = items.filter((item) => {
        const at = positionOf(item);
        return !at || isAway(at);
      });
      if (kept.length < items.length) toast(note(text.leftOut, { count: items.length - kept.length }));
      return kept;
    });
  };
  return (
    <>
      <Switch
        label={t(text.includeHome)}
        hint={t(withHome ? text.homeIncluded : hidden?.length === 0 ? text.homeUnknown : text.homeLeftOut, {
          metres: HOME_METRES,
        })}
        value={withHome}
        onChange={setWithHome}
      />
      <JobStatus job={job} label={t(text.findingHomes)} />
      {hidden && !withHome && <HiddenPlaces places={hidden} />}
      <div className="row">
        {exports.map(({ label, save, disabled }) => (
          <Button key={label} icon={Download} disabled={disabled || !hidden} onClick={() => run(save)}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
