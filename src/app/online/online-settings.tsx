import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useText } from '../state/preferences';
import { Callout } from '../ui/callout';
import { Section } from '../ui/content';
import { Switch, TextField } from '../ui/fields';
import { siteQuery } from './addresses';
import { useOnline } from './consent';
import { onlineText as text } from './text';

const RELAY_ADDRESS = /^(https:\/\/[^\s/?#@]+|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?)(\/[^\s?#]*)?$/i;

function RelayField(): ReactNode {
  const t = useText();
  const site = useQuery(siteQuery).data;
  const [typed, setTyped] = useState(useOnline.getState().relay);
  const [refused, setRefused] = useState(false);
  // Half an address is somebody else's host, so nothing is asked of it until the typing is over.
  const commit = (): void => {
    const relay = typed.trim();
    const usable = !relay || RELAY_ADDRESS.test(relay);
    setRefused(!usable);
    if (usable) useOnline.setState({ relay });
  };
  return (
    <>
      <TextField
        type="url"
        label={t(text.relay)}
        placeholder={site?.relay ? t(text.siteRelay) : 'https://'}
        value={typed}
        aria-invalid={refused}
        onChange={setTyped}
        onBlur={commit}
        onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && commit()}
      />
      {refused && <Callout tone="error">{t(text.badRelay)}</Callout>}
    </>
  );
}

export function OnlineSettings(): ReactNode {
  const t = useText();
  const { maps, live } = useOnline();
  return (
    <Section title={t(text.online)}>
      <Switch
        label={t(text.maps)}
        hint={t(text.mapServices)}
        value={maps}
        onChange={(on) => useOnline.setState({ maps: on })}
      />
      <Switch
        label={t(text.live)}
        hint={t(text.liveServices)}
        value={live}
        onChange={(on) => useOnline.setState({ live: on })}
      />
      {live && <RelayField />}
      <small className="soft">{t(text.privacy)}</small>
    </Section>
  );
}
