import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Position } from '../../core/geo';
import { note } from '../../core/messages';
import { awayFromHome, HOME_METRES } from '../../lifelog';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Switch } from '../ui/fields';
import { toast, toastFailure } from '../ui/toast';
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
  const known = story.lifeJob.data?.stays.some(({ activity }) => activity === 'home');
  const run = async (save: (sift: Sift) => void): Promise<void> => {
    const isAway = awayFromHome(withHome ? [] : await dayWorker.run('everyonesStays', story.inputs));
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
        hint={t(known ? text.homeLeftOut : text.homeUnknown, { metres: HOME_METRES })}
        value={withHome}
        onChange={setWithHome}
      />
      <div className="row">
        {exports.map(({ label, save, disabled }) => (
          <Button
            key={label}
            icon={Download}
            disabled={disabled}
            onClick={() => void run(save).catch(toastFailure)}
          >
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
