import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Position } from '../../../core/geo';
import { AIR_LABELS } from '../../../core/measures';
import { joinSentences } from '../../../core/messages';
import { useLivePlace } from '../../online/live-study';
import { useIsNow } from '../../state/clock';
import { useLanguage, useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Headline } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { uiText } from '../../ui/text';
import { openTrip } from './open-trip';
import { AIR_WORDS, todayText as text } from './text';
import { useOutlook } from './use-outlook';
import './today.css';

/** How the air is at a place, in words, and the next hours. */
export function AirNow({ at, place }: { at: Position; place: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const language = useLanguage();
  const isNow = useIsNow();
  const hours = useOutlook(at);
  if (!hours.length) return <Headline title={t(text.invitation)} />;
  const [{ band, pollutant }] = hours;
  const change = hours.find((hour) => hour.band !== band);
  const context = [
    t(text.estimatedAt, { place }),
    band > 0 && t(text.because, { pollutant: AIR_LABELS[pollutant] }),
    change
      ? t(change.band < band ? text.better : text.worse, { time: format.time(change.time) })
      : t(text.steady),
  ];
  return (
    <>
      <Headline title={t(text.airIs, { band: String(band), chosen: String(!isNow) })}>
        {joinSentences(
          context.filter((sentence) => sentence !== false),
          language,
        )}
      </Headline>
      <ol className="today-hours" aria-label={t(text.nextHours)}>
        {hours.map((hour, i) => (
          <li key={hour.time} data-air={hour.band}>
            <time className="soft">{isNow && !i ? t(uiText.now) : format.time(hour.time)}</time>
            {t(AIR_WORDS[hour.band])}
          </li>
        ))}
      </ol>
    </>
  );
}

/** Above a trip in live air: the way back to the first screen, and its answer in a word. */
export function BackToToday(): ReactNode {
  const t = useText();
  const now = useOutlook(useLivePlace()).at(0);
  return (
    <div className="today-back row spread">
      <Button look="quiet" icon={ChevronLeft} onClick={() => openTrip({})}>
        {t(text.newTrip)}
      </Button>
      {now && (
        <span className="row soft">
          <i data-air={now.band} />
          {t(text.airNow, { air: AIR_WORDS[now.band] })}
        </span>
      )}
    </div>
  );
}
