import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../state/preferences';
import { openView } from '../state/selection';
import { useStudy } from '../studies/current';
import { Button } from '../ui/button';
import { Headline } from '../ui/content';
import { readingsText } from './text';

export function NoReadings(): ReactNode {
  const t = useText();
  // A live study says for itself why it has none.
  if (useStudy().origin === 'live') return null;
  return (
    <>
      <Headline title={t(readingsText.none)}>{t(readingsText.noneHint)}</Headline>
      <Button look="primary" icon={Upload} onClick={() => openView('data')}>
        {t(readingsText.add)}
      </Button>
    </>
  );
}
