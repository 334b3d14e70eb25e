import type { ReactNode } from 'react';
import { explain } from '../../core/problem';
import { useOnlineTiles } from '../online/addresses';
import { OnlineConsent } from '../online/online-consent';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { sourceName, streetsText as text } from './text';
import { useStreetSource } from './use-street-source';

/** Says so when routes are on other streets than a link or the user asked for. */
export function StreetNotice(): ReactNode {
  const t = useText();
  const { source, missing } = useStreetSource();
  const { error, refetch } = useOnlineTiles();
  if (!source || !missing) return null;
  const instead = sourceName(source);
  if (missing === 'online' && error) {
    return (
      <Callout tone="warn" actions={<Button onClick={() => void refetch()}>{t(text.retry)}</Button>}>
        {t(explain(error))} {t(text.instead, { instead })}
      </Callout>
    );
  }
  return (
    <>
      <Callout tone="warn">
        {t(text.plannedOn, { kind: missing })} {t(text.instead, { instead })}
      </Callout>
      {missing === 'online' && <OnlineConsent service="maps" />}
    </>
  );
}
