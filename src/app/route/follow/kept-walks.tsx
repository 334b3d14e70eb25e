import { Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { metresAlong, type LonLat } from '../../../core/geo';
import { MINUTE, startOfDay } from '../../../core/time';
import { setParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { LIVE_ID, openView, timeParam } from '../../state/selection';
import { currentStudy, useStudy } from '../../state/study';
import { editStudy } from '../../studies/edit';
import { Button, IconButton } from '../../ui/button';
import { Disclosure } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { uiText } from '../../ui/text';
import { toast, toastFailure } from '../../ui/toast';
import { walksIn, withWalk, type KeptWalk } from './diary';
import { followText as text } from './text';

/** Keeps a walk in the lifelog, or takes the one of this id out. Resolves to whether that was stored. */
export function putWalk(id: string, walk?: KeptWalk): Promise<boolean> {
  return editStudy(
    (study) => ({ ...study, lifelog: { ...study.lifelog, diary: withWalk(study.lifelog.diary, id, walk) } }),
    LIVE_ID,
  );
}

export function showWalk({ time }: KeptWalk): void {
  const today = startOfDay(Date.now(), currentStudy().zone);
  setParam(timeParam, time[0] < today ? time[0] : undefined);
  openView('lifelog');
}

export const lineOf = ({ lat, lon }: KeptWalk): LonLat[] => Array.from(lat, (own, row) => [lon[row], own]);

export const metresOf = (walk: KeptWalk): number => metresAlong(lineOf(walk)).at(-1) ?? 0;

export const minutesOf = ({ time }: KeptWalk): number => (time[time.length - 1] - time[0]) / MINUTE;

async function remove(walk: KeptWalk): Promise<void> {
  await putWalk(walk.id);
  const run = (): void => void putWalk(walk.id, walk).catch(toastFailure);
  toast(text.removed, { action: { label: uiText.undo, run } });
}

/** The walks in the lifelog, the newest first, to open or remove. */
export function KeptWalks(): ReactNode {
  const t = useText();
  const format = useFormat();
  const { diary } = useStudy().lifelog;
  const walks = useMemo(() => walksIn(diary).toReversed(), [diary]);
  if (!walks.length) return null;
  return (
    <Disclosure title={t(text.kept, { count: walks.length })}>
      {walks.map((walk) => (
        <div key={walk.id} className="row spread">
          <Button look="quiet" onClick={() => showWalk(walk)}>
            {[
              format.dateTime(walk.time[0]),
              format.distance(metresOf(walk)),
              format.duration(minutesOf(walk)),
            ].join(' · ')}
          </Button>
          <IconButton
            icon={Trash2}
            label={t(text.remove, { time: format.dateTime(walk.time[0]) })}
            onClick={() => void remove(walk).catch(toastFailure)}
          />
        </div>
      ))}
    </Disclosure>
  );
}
