import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAY, endOfDay, fromWallClock, HOUR, isoDate, MINUTE, startOfDay, wallClock } from '../../core/time';
import { TimelineSlot } from '../ui/slots';
import { backToNow } from '../state/address';
import { spanOfStudy, useClock, useIsNow } from '../state/clock';
import { useNow } from '../state/now';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Button, IconButton } from '../ui/button';
import { useFormat } from '../ui/format';
import { uiText } from '../ui/text';
import { timelineText } from './text';
import './timeline.css';
import { usePlayback } from './use-playback';

interface TimelineProps {
  /** The first and last instants that can be picked; by default those of the study's readings. */
  span?: readonly [number, number];
  /** The part of the day where things happen: it is marked, and played slowly. */
  busy?: readonly [number, number];
  /** A strip above the controls. */
  children?: ReactNode;
}

const HOUR_MARKS = [0, 3, 6, 9, 12, 15, 18, 21];

/** Picks a day and a time in it, and plays it. */
export function Timeline({ span, busy, children }: TimelineProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const study = useStudy();
  const [time, setTime] = useClock();
  const now = useNow();
  const isNow = useIsNow();
  const live = study.origin === 'live';
  const [first, lastRead] = span ?? spanOfStudy(study) ?? [time, time];
  const last = live ? Math.max(lastRead, now) : lastRead;
  const dayStart = startOfDay(time, study.zone);
  const dayEnd = endOfDay(time, study.zone);
  const [playing, setPlaying] = usePlayback([dayStart, dayEnd - MINUTE], busy);

  const wallOf = wallClock(study.zone);
  const isoDay = (instant: number): string => isoDate(wallOf(instant));
  const moveTo = (day: number): void => {
    if (!Number.isNaN(day)) setTime(fromWallClock(day + (wallOf(time) % DAY), study.zone));
  };
  const toNow = (): void => {
    setPlaying(false);
    backToNow();
  };
  const today = Date.parse(isoDay(time));
  const place = (instant: number): string =>
    `${100 * Math.min(1, Math.max(0, (instant - dayStart) / (dayEnd - dayStart)))}%`;

  return (
    <TimelineSlot>
      {children}
      <div className="timeline figures">
        <IconButton
          look="primary"
          icon={playing ? Pause : Play}
          label={t(playing ? timelineText.pause : timelineText.play)}
          onClick={() => setPlaying(!playing)}
        />
        <div className="timeline-day">
          <IconButton
            icon={ChevronLeft}
            label={t(timelineText.dayBefore)}
            disabled={dayStart <= first}
            onClick={() => moveTo(today - DAY)}
          />
          <label>
            <span aria-hidden>{format.day(time)}</span>
            <input
              type="date"
              aria-label={t(timelineText.day)}
              min={isoDay(first)}
              max={isoDay(last)}
              value={isoDay(time)}
              onClick={({ currentTarget }) => currentTarget.showPicker()}
              onChange={({ target }) => moveTo(target.validity.valid ? target.valueAsNumber : NaN)}
            />
          </label>
          <IconButton
            icon={ChevronRight}
            label={t(timelineText.dayAfter)}
            disabled={dayEnd > last}
            onClick={() => moveTo(today + DAY)}
          />
        </div>
        <b aria-hidden>{format.time(time)}</b>
        {live && (
          <Button aria-pressed={isNow} onClick={toNow}>
            {t(uiText.now)}
          </Button>
        )}
        <div className="timeline-hours">
          <div aria-hidden>
            {busy && <i style={{ left: place(busy[0]), right: `calc(100% - ${place(busy[1])})` }} />}
            {HOUR_MARKS.map((hour) => (
              <span key={hour} style={{ left: place(fromWallClock(today + hour * HOUR, study.zone)) }}>
                {hour}
              </span>
            ))}
          </div>
          <input
            type="range"
            aria-label={t(uiText.time)}
            aria-valuetext={format.time(time)}
            min={0}
            max={(dayEnd - dayStart) / MINUTE - 1}
            value={Math.floor((time - dayStart) / MINUTE)}
            onChange={({ target }) => setTime(dayStart + target.valueAsNumber * MINUTE)}
          />
        </div>
      </div>
    </TimelineSlot>
  );
}
