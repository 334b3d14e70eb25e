import { greatest } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { MINUTE } from '../../../core/time';
import { doingOf, intakeDuring, isInferred, type Episode, type TimeSpan } from '../../../lifelog';
import { usePalette } from '../../charts/colours';
import { useClock } from '../../state/clock';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Badge } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { colourOfDoing, ICONS } from '../doings';
import { useEvents, type DayEvents } from '../events/use-events';
import { IntakeLine } from '../intake-line';
import { thresholdParam } from '../../album/params';
import { Picture } from '../picture';
import { doingText } from '../text';
import type { Story } from '../use-story';
import { Correction } from './correction';
import { dayText as text } from './text';

const SHORTEST_SHOWN_GAP = 10 * MINUTE;

/** The key frame of the longest event that has one in the span, or else the span's middle frame. */
function frameFor({ start, end }: TimeSpan, { frames, events }: DayEvents): string | undefined {
  const isInside = ({ time }: { time: number }): boolean => time >= start && time < end;
  const longest = greatest(
    events.filter(({ keyFrame }) => isInside(frames[keyFrame])),
    (event) => event.end - event.first,
  );
  const inside = frames.filter(isInside);
  return (longest ? frames[longest.keyFrame] : inside[inside.length >> 1])?.id;
}

function Step({ episode, story, frame }: { episode: Episode; story: Story; frame?: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [threshold] = useParam(thresholdParam);
  const [time, setTime] = useClock();
  const { start, end, stay } = episode;
  const intake = useMemo(() => intakeDuring(story.breaths, episode), [story.breaths, episode]);
  const doing = doingOf(episode);
  const Icon = ICONS[doing];
  const unsure = stay && stay.score < threshold;
  const chosen = time >= start && time < end;
  const name = t(doingText[doing]);
  return (
    <>
      <button
        type="button"
        className="step"
        aria-pressed={chosen}
        onClick={() => setTime(Math.round((start + end) / 2))}
      >
        <time className="figures">{format.time(start)}</time>
        <i data-trip={episode.travel} style={{ color: colourOfDoing(doing, palette) }}>
          <Icon />
        </i>
        <span className="step-words">
          <span>
            <b>{unsure ? t(text.perhaps, { activity: name }) : name}</b>{' '}
            <span className="soft">
              {format.duration((end - start) / MINUTE)}
              {episode.travel && ` · ${format.distance(episode.metres)}`}
            </span>{' '}
            {unsure && <Badge tone="warn">{t(text.unsure)}</Badge>}
            {stay?.corrected && <Badge tone="good">{t(text.corrected)}</Badge>}
          </span>
          {stay && isInferred(stay) && (
            <span className="soft">{t(text.inferred, { share: format.percent(stay.observed) })}</span>
          )}
          <IntakeLine intake={intake} pollutant={story.pollutant} />
        </span>
        {frame && <Picture id={frame} />}
      </button>
      {chosen && stay && <Correction stay={stay} />}
    </>
  );
}

export function EpisodeList({ story, episodes }: { story: Story; episodes: Episode[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { found } = useEvents(story);
  const frames = useMemo(
    () => episodes.map((episode) => found && frameFor(episode, found)),
    [episodes, found],
  );
  return (
    <ol className="steps">
      {episodes.map((episode, i) => {
        const gap = episode.start - episodes[i - 1]?.end;
        return (
          <li key={episode.start}>
            {gap >= SHORTEST_SHOWN_GAP && (
              <p className="soft">{t(text.unrecorded, { duration: format.duration(gap / MINUTE) })}</p>
            )}
            <Step episode={episode} story={story} frame={frames[i]} />
          </li>
        );
      })}
    </ol>
  );
}
