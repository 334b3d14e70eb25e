import { Footprints, Map } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOnline } from '../online/consent';
import { onlineText } from '../online/text';
import { locate } from '../state/location';
import { linkOf } from '../state/params';
import { useLanguage, usePreferences, useText } from '../state/preferences';
import { LIVE_ID, studyParam, viewParam } from '../state/selection';
import { Button } from '../ui/button';
import { Card } from '../ui/content';
import { shellText as text } from './text';
import { usePageLook } from './use-look';
import './welcome.css';

/** The first visit on a phone. Nothing is loaded or contacted until it has given the link to start on. */
export function Welcome({ onChoose }: { onChoose: (link: string) => void }): ReactNode {
  const t = useText();
  const other = useLanguage() === 'ja' ? 'en' : 'ja';
  usePageLook();
  const today = (): void => {
    useOnline.setState({ live: true, maps: true });
    // Whoever declines gets central Tokyo, and a button to change their mind.
    locate().catch(() => {});
    onChoose(linkOf({ [studyParam.name]: LIVE_ID, [viewParam.name]: 'route' }));
  };
  return (
    <main className="welcome">
      <header className="row spread">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={48} height={48} />
        <Button look="quiet" lang={other} onClick={() => usePreferences.setState({ language: other })}>
          {other === 'ja' ? '日本語' : 'English'}
        </Button>
      </header>
      <h1>
        {t(text.product)}
        <small>{t(text.promise)}</small>
      </h1>
      <Card onSelect={today}>
        <b className="row">
          <Footprints /> {t(text.today)}
        </b>
        <span>{t(text.todayHint)}</span>
      </Card>
      <Card onSelect={() => onChoose('')}>
        <b className="row">
          <Map /> {t(text.demo)}
        </b>
        <span>{t(text.demoHint)}</span>
      </Card>
      <footer className="stack soft">
        <p>
          {t(onlineText.liveServices)} {t(onlineText.mapServices)}
        </p>
        <p>{t(onlineText.privacy)}</p>
      </footer>
    </main>
  );
}
