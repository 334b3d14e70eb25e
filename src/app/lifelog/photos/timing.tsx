import { useState, type ReactNode } from 'react';
import type { Photo } from '../../../core/lifelog';
import { fromWallClock, isoMinute } from '../../../core/time';
import { editLifelog } from '../../album/edit';
import { useClock } from '../../state/clock';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { TextField } from '../../ui/fields';
import { photoText as text } from './text';

/** A browser reports the year 0002 while 2024 is being typed. */
const EARLIEST = '1900-01-01T00:00';

/** For a photo that does not say when it was taken. */
export function Timing({ photo }: { photo: Photo }): ReactNode {
  const t = useText();
  const { zone } = useStudy();
  const [, setTime] = useClock();
  const [typed, setTyped] = useState(photo.wallTime === undefined ? '' : isoMinute(photo.wallTime));
  const change = (written: string): void => {
    setTyped(written);
    const wallTime = written >= EARLIEST ? Date.parse(`${written}Z`) : undefined;
    if (wallTime === photo.wallTime || Number.isNaN(wallTime)) return;
    editLifelog(({ photos }) => ({
      photos: photos.map((own) => (own.id === photo.id ? { ...own, wallTime, timeTyped: true } : own)),
    }));
    if (wallTime !== undefined) setTime(fromWallClock(wallTime, zone));
  };
  return (
    <TextField
      type="datetime-local"
      label={t(text.takenAt)}
      min={EARLIEST}
      max="2200-01-01T00:00"
      value={typed}
      onChange={change}
    />
  );
}
