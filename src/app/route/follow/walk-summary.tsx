import { useMutation } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { AIR_LABELS } from '../../../core/measures';
import { doseUnit } from '../../../core/pollutants';
import { decimalsFor } from '../../../core/precision';
import { MINUTE } from '../../../core/time';
import { useText } from '../../state/preferences';
import { LIVE_ID } from '../../state/selection';
import { Button } from '../../ui/button';
import { Headline, Stats } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { ProgressBar } from '../../ui/job-status';
import { uiText } from '../../ui/text';
import { toast, toastFailure } from '../../ui/toast';
import { openTrip } from '../today/open-trip';
import { FollowMap } from './follow-map';
import { lineOf, metresOf, minutesOf, putWalk, showWalk } from './kept-walks';
import { followText as text } from './text';
import { useWalkAir } from './use-walk-air';
import { useWalk, type Walk } from './walk';

/** The lifelog tells of no shorter trip. */
const SHORTEST = 3 * MINUTE;

function leave({ study, ended }: Walk): void {
  useWalk.setState({ walk: undefined });
  if (study === LIVE_ID && ended === 'arrived') openTrip({});
}

function discard(walk: Walk): void {
  leave(walk);
  toast(text.discarded, { action: { label: uiText.undo, run: () => useWalk.setState({ walk }) } });
}

function Summary({ walk }: { walk: Walk }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { kept, doses, running } = useWalkAir(walk);
  const keeping = useMutation({
    mutationFn: () => putWalk(kept.id, kept),
    onError: toastFailure,
    // Until it is stored, the walk here is its only lasting copy.
    onSuccess: (stored) => {
      if (!stored) return;
      leave(walk);
      toast(text.wasKept, { tone: 'good', action: { label: text.show, run: () => showWalk(kept) } });
    },
  });
  const line = useMemo(() => lineOf(kept), [kept]);
  const live = walk.study === LIVE_ID;
  return (
    <>
      <Headline title={t(walk.ended === 'arrived' ? text.arrived : text.stopped)}>
        {[
          format.dateTime(kept.time[0]),
          format.distance(metresOf(kept)),
          format.duration(minutesOf(kept)),
        ].join(' · ')}
      </Headline>
      {running && <ProgressBar label={t(text.estimating)} />}
      {!running && doses.length > 0 && (
        <Stats
          stats={doses.map(({ pollutant, dose }) => ({
            label: AIR_LABELS[pollutant],
            value: format.number(dose, decimalsFor(dose, 2)),
            unit: t(doseUnit(pollutant)),
          }))}
        />
      )}
      {!running && (
        <p className="soft">{t(!live ? text.onlyLive : doses.length ? text.estimated : text.noDose)}</p>
      )}
      <div className="row">
        {live && (
          <Button
            look="primary"
            icon={BookOpen}
            disabled={running || keeping.isPending}
            onClick={() => keeping.mutate()}
          >
            {t(text.keep)}
          </Button>
        )}
        <Button onClick={() => (live ? discard(walk) : leave(walk))}>
          {t(live ? text.discard : uiText.close)}
        </Button>
      </div>
      <FollowMap guide={{ line, directions: [] }} />
    </>
  );
}

/** The end of a walk, with the offer to keep it. One too short to keep just closes. */
export function WalkSummary({ walk }: { walk: Walk }): ReactNode {
  const { track } = walk;
  const brief = !track.length || track[track.length - 1].time - track[0].time < SHORTEST;
  useEffect(() => {
    if (!brief) return;
    if (walk.ended === 'arrived') toast(text.arrived, { tone: 'good' });
    leave(walk);
  }, [brief, walk]);
  return !brief && <Summary walk={walk} />;
}
