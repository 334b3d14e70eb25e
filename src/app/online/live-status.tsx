import { RefreshCw } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { explain } from '../../core/problem';
import type { LiveOrigin } from '../../core/study';
import { backToNow } from '../state/address';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { LIVE_ID, timeParam } from '../state/selection';
import { useStudy } from '../state/study';
import { Button } from '../ui/button';
import { Callout, Notes } from '../ui/callout';
import { Badge } from '../ui/content';
import { Dialog } from '../ui/dialog';
import { useFormat } from '../ui/format';
import { ProgressBar } from '../ui/job-status';
import { uiText } from '../ui/text';
import { useAge } from './age';
import { useOnline } from './consent';
import { useIsElsewhere, useLiveRefresh } from './live-study';
import { liveText as text } from './live-text';
import { OnlineConsent } from './online-consent';
import { OnlineSettings } from './online-settings';
import './online.css';

const NewestReadings = lazy(() => import('./newest-readings'));

function RefreshButton(): ReactNode {
  const t = useText();
  const { refetch, isFetching, isEnabled } = useLiveRefresh();
  return (
    isEnabled && (
      <Button icon={RefreshCw} disabled={isFetching} onClick={() => void refetch()}>
        {t(text.refresh)}
      </Button>
    )
  );
}

function Failures(): ReactNode {
  const { data = [], error } = useLiveRefresh();
  return <Notes notes={error ? [explain(error)] : data} />;
}

export function LiveDetails({ live, onClose }: { live: LiveOrigin; onClose: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const count = useStudy().stations.sites.length;
  const model = live.source === 'model';
  return (
    <Dialog title={t(text.details)} onClose={onClose}>
      <p>{t(model ? text.modelDetail : text.aerosDetail, { count, time: format.dateTime(live.asOf) })}</p>
      <Suspense>{!model && <NewestReadings />}</Suspense>
      <Failures />
      <small className="soft">{t(model ? text.modelCredit : text.aerosCredit)}</small>
      <RefreshButton />
      <OnlineSettings />
    </Dialog>
  );
}

/** The source and age of live data, always in sight. It is green only for fresh measurements, here and now. */
export function LiveBadge(): ReactNode {
  const t = useText();
  const format = useFormat();
  const { id, live } = useStudy();
  const [time] = useParam(timeParam);
  const { age, stale } = useAge(live);
  const elsewhere = useIsElsewhere() && id === LIVE_ID;
  const [open, setOpen] = useState(false);
  if (!live || elsewhere) return null;
  const chosen = id === LIVE_ID && time !== undefined && t(text.chosenBadge, { time: format.time(time) });
  const tone = stale ? 'error' : chosen || live.source === 'model' ? 'warn' : 'good';
  return (
    <>
      <button type="button" className="live-badge" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Badge tone={tone}>
          {stale ? t(text.staleBadge, { age }) : chosen || t(text[live.source], { age })}
        </Badge>
      </button>
      {open && <LiveDetails live={live} onClose={() => setOpen(false)} />}
    </>
  );
}

function ChosenTime(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [time] = useParam(timeParam);
  return (
    time !== undefined && (
      <Callout tone="warn" actions={<Button onClick={backToNow}>{t(uiText.now)}</Button>}>
        {t(text.chosen, { time: format.dateTime(time) })}
      </Callout>
    )
  );
}

/** Above every view of a live study: the consent, or what the user must know before trusting its numbers. */
export function LiveNotice(): ReactNode {
  const t = useText();
  const format = useFormat();
  const { id, live } = useStudy();
  const { isFetching, isEnabled } = useLiveRefresh();
  const consented = useOnline((online) => online.live);
  const { age, stale } = useAge(live);
  const elsewhere = useIsElsewhere() && id === LIVE_ID;
  const lacking = !live || elsewhere;
  const fault =
    live && stale
      ? t(text.stale, { age, time: format.dateTime(live.asOf) })
      : lacking && !isFetching && (isEnabled || live) && t(live ? text.elsewhere : text.nothing);
  return (
    <>
      {id === LIVE_ID && !consented && <OnlineConsent service="live" />}
      {isFetching && (lacking || stale) && <ProgressBar label={t(text.loading)} />}
      {fault && (
        <Callout tone="error" actions={<RefreshButton />}>
          {fault}
          {lacking && <Failures />}
        </Callout>
      )}
      {id === LIVE_ID && <ChosenTime />}
      {live?.source === 'model' && <Callout tone="warn">{t(text.modelNotice)}</Callout>}
    </>
  );
}
