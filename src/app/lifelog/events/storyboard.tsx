import { Merge, Scissors } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { MINUTE } from '../../../core/time';
import { intakeDuring, type LifeEvent, type TimeSpan } from '../../../lifelog';
import { useClock } from '../../state/clock';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Slider } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { labelPhoto } from '../../album/edit';
import { IntakeLine } from '../intake-line';
import { photoParam } from '../../album/params';
import { Picture } from '../picture';
import { lifelogText } from '../text';
import type { Story } from '../use-story';
import { eventsText as text } from './text';
import type { DayEvents } from './use-events';

const LONGEST_CARRY = 5 * MINUTE;

/** An event lasts until the next one starts, unless the camera paused. NaN for photos without a time. */
export function spanOfEvent({ first, end }: LifeEvent, { frames }: DayEvents): TimeSpan {
  const [last, next] = [frames[end - 1].time, frames[end]?.time];
  return { start: frames[first].time, end: next - last <= LONGEST_CARRY ? next : last + MINUTE };
}

/** A to Z, and then A2 and so on. */
const letterOf = (group: number): string =>
  String.fromCodePoint(65 + (group % 26)) + (group < 26 ? '' : 1 + Math.floor(group / 26));

interface EditorProps {
  event: LifeEvent;
  found: DayEvents;
  frame: number;
  onFrame: (frame: number) => void;
}

function EventEditor({ event: { first, end }, found: { frames }, frame, onFrame }: EditorProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { id, time } = frames[frame];
  const shown = `${frame - first + 1} / ${end - first}${Number.isNaN(time) ? '' : ` · ${format.time(time)}`}`;
  return (
    <div className="stack event-editor">
      <Picture id={id} large />
      {end - first > 1 && (
        <Slider
          label={t(text.frame)}
          min={first}
          max={end - 1}
          value={frame}
          shown={shown}
          onChange={onFrame}
        />
      )}
      <div className="row">
        <Button
          icon={Scissors}
          disabled={frame === first}
          onClick={() => labelPhoto(id, { startsEvent: true })}
        >
          {t(text.split)}
        </Button>
        <Button
          icon={Merge}
          disabled={first === 0}
          onClick={() => labelPhoto(frames[first].id, { startsEvent: false })}
        >
          {t(text.mergeBack)}
        </Button>
      </div>
    </div>
  );
}

export function Storyboard({
  story: { breaths, pollutant },
  found,
}: {
  story: Story;
  found: DayEvents;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const [, setTime] = useClock();
  const [photo, setPhoto] = useParam(photoParam);
  const { frames, events } = found;
  const chosen = frames.findIndex(({ id }) => id === photo);
  const choose = (frame: number): void => {
    setPhoto(frames[frame].id);
    if (!Number.isNaN(frames[frame].time)) setTime(frames[frame].time);
  };
  const intakes = useMemo(
    () => found.events.map((event) => intakeDuring(breaths, spanOfEvent(event, found))),
    [found, breaths],
  );
  return (
    <ol className="storyboard">
      {events.map((event, i) => {
        const { start, end } = spanOfEvent(event, found);
        const open = chosen >= event.first && chosen < event.end;
        const letter = letterOf(event.group);
        return (
          <li key={event.first}>
            <button
              type="button"
              className="event"
              aria-expanded={open}
              onClick={() => (open ? setPhoto(undefined) : choose(event.keyFrame))}
            >
              <Picture id={frames[event.keyFrame].id} />
              <span className="step-words">
                <b className="figures">
                  {Number.isNaN(start)
                    ? t(text.event, { number: i + 1 })
                    : t(lifelogText.between, { from: format.time(start), to: format.time(end) })}
                </b>
                <span className="soft">
                  {t(text.about, {
                    frames: event.end - event.first,
                    importance: format.percent(event.importance),
                  })}
                </span>
                <IntakeLine intake={intakes[i]} pollutant={pollutant} />
              </span>
              <span className="badge" title={t(text.group, { letter })}>
                {letter}
              </span>
            </button>
            {open && <EventEditor event={event} found={found} frame={chosen} onFrame={choose} />}
          </li>
        );
      })}
    </ol>
  );
}
