import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePreferences, useText } from '../state/preferences';
import { IconButton } from '../ui/button';
import { Callout } from '../ui/callout';
import { usePersistence } from './persistence';
import './studies.css';
import { studiesText } from './text';

/** Many browsers always refuse, so once this is closed only the list of studies goes on saying it. */
export function EvictionBanner(): ReactNode {
  const t = useText();
  const { refused } = usePersistence();
  const told = usePreferences(({ toldOfEviction }) => toldOfEviction);
  if (!refused || told) return null;
  const close = (): void => void usePreferences.setState({ toldOfEviction: true });
  return (
    <div className="eviction-banner">
      <Callout
        tone="warn"
        actions={<IconButton icon={X} label={t(studiesText.understood)} onClick={close} />}
      >
        {t(studiesText.evictable)}
      </Callout>
    </div>
  );
}
