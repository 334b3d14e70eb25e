import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { explain } from '../../core/problem';
import type { LiveOrigin } from '../../core/study';
import { useText } from '../state/preferences';
import { LIVE_ID } from '../state/selection';
import { useStudy } from '../state/study';
import { Button } from '../ui/button';
import { Callout, Notes } from '../ui/callout';
import { Badge } from '../ui/content';
import { Dialog } from '../ui/dialog';
import { useFormat } from '../ui/format';
import { ProgressBar } from '../ui/job-status';
import { useAge } from './age';
import { useOnline } from './consent';
import { useLiveRefresh } from './live-study';
import { liveText as text } from './live-text';
import { OnlineConsent } from './online-consent';
import { OnlineSettings } from './online-settings';
import './online.css';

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

function LiveDetails({ live, onClose }: { live: LiveOrigin; onClose: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const count = useStudy().stations.sites.length;
  const model = live.source === 'model';
  return (
    <Dialog title={t(text.details)} onClose={onClose}>
      <p>{t(model ? text.modelDetail : text.aerosDetail, { count, time: format.dateTime(live.asOf) })}</p>
      <Failures />
      <small className="soft">{t(model ? text.modelCredit : text.aerosCredit)}</small>
      <RefreshButton />
      <OnlineSettings />
    </Dialog>
  );
}

/** The source and age of live data, always in sight. */
export function LiveBadge(): ReactNode {
  const t = useText();
  const { live } = useStudy();
  const { age, stale } = useAge(live);
  const [open, setOpen] = useState(false);
  if (!live) return null;
  const tone = stale ? 'error' : live.source === 'model' ? 'warn' : 'good';
  return (
    <>
      <button type="button" className="live-badge" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Badge tone={tone}>{t(stale ? text.staleBadge : text[live.source], { age })}</Badge>
      </button>
      {open && <LiveDetails live={live} onClose={() => setOpen(false)} />}
    </>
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
  return (
    <>
      {id === LIVE_ID && !consented && <OnlineConsent service="live" />}
      {isFetching && (!live || stale) && <ProgressBar label={t(text.loading)} />}
      {(stale || (!live && isEnabled && !isFetching)) && (
        <Callout tone="error" actions={<RefreshButton />}>
          {live ? t(text.stale, { age, time: format.dateTime(live.asOf) }) : t(text.nothing)}
          <Failures />
        </Callout>
      )}
      {live?.source === 'model' && <Callout tone="warn">{t(text.modelNotice)}</Callout>}
    </>
  );
}
