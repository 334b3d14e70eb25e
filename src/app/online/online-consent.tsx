import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Card } from '../ui/content';
import { useOnline } from './consent';
import { onlineText as text } from './text';

/** Names the services and turns them on with one click. Nothing once they are on. Live data brings the maps too. */
export function OnlineConsent({ service }: { service: 'maps' | 'live' }): ReactNode {
  const t = useText();
  const online = useOnline();
  if (online[service]) return null;
  const live = service === 'live';
  return (
    <Card>
      <div className="stack">
        {live && <p>{t(text.liveServices)}</p>}
        {!online.maps && <p>{t(text.mapServices)}</p>}
        <p className="soft">{t(text.privacy)}</p>
        <Button
          icon={Globe}
          look="primary"
          onClick={() => useOnline.setState({ maps: true, [service]: true })}
        >
          {t(live ? (online.maps ? text.turnOnLive : text.turnOnBoth) : text.turnOnMaps)}
        </Button>
      </div>
    </Card>
  );
}
