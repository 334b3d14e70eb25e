import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import { useOpenStudies } from '../state/study';
import { editStudy } from './edit';
import { studiesText, studyName } from './text';
import { useExport } from './use-export';

/** Shown for as long as a study holds work that the browser refused to store. */
export function UnsavedBanner(): ReactNode {
  const t = useText();
  const open = useOpenStudies((studies) => studies.open);
  const unsaved = Object.values(open).flatMap((opened) => (opened?.unsaved.length ? [opened.study] : []));
  const exporting = useExport();
  const atRisk = unsaved.length > 0;

  useEffect(() => {
    if (!atRisk) return undefined;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [atRisk]);

  const banners = unsaved.map((study) => (
    <Callout
      key={study.id}
      tone="error"
      actions={
        <>
          <Button look="primary" icon={Download} onClick={() => exporting.start(study.id)}>
            {t(uiText.export)}
          </Button>
          <Button onClick={() => void editStudy((same) => same, study.id).catch(toastFailure)}>
            {t(studiesText.saveAgain)}
          </Button>
        </>
      }
    >
      {t(studiesText.unsaved, { name: t(studyName(study)) })}
    </Callout>
  ));
  return (
    <>
      {banners}
      {exporting.question}
    </>
  );
}
