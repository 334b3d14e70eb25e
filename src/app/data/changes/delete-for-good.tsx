import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { note } from '../../../core/messages';
import { holdsRemoved } from '../../../measurements';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { BUILT_IN_STUDIES } from '../../studies/built-in';
import { editStudy } from '../../studies/edit';
import { Button } from '../../ui/button';
import { Section } from '../../ui/content';
import { Dialog } from '../../ui/dialog';
import { uiText } from '../../ui/text';
import { toast, toastFailure } from '../../ui/toast';
import { importWorker } from '../worker';
import { changeText as text } from './text';

async function deleteRemoved(): Promise<void> {
  const stored = await editStudy(async (study) => {
    const { imports, edits, zone, name } = study;
    if (!holdsRemoved(study)) return study;
    return { ...study, ...(await importWorker.run('withoutRemoved', { imports, edits, zone, name })) };
  });
  if (stored) toast(text.deleted, { tone: 'good' });
}

/** Not for a built-in study, whose readings are nobody's secret and could never be had back. */
export function DeleteForGood(): ReactNode {
  const [t, study] = [useText(), useStudy()];
  const [asking, setAsking] = useState(false);
  if (!holdsRemoved(study) || BUILT_IN_STUDIES[study.id]) return null;
  const confirm = (): void => {
    setAsking(false);
    deleteRemoved().catch(toastFailure);
  };
  return (
    <Section
      title={t(text.removed)}
      actions={
        <Button icon={Trash2} onClick={() => setAsking(true)}>
          {t(text.forGood)}
        </Button>
      }
    >
      <p className="soft">{t(text.stillHeld)}</p>
      {asking && (
        <Dialog title={t(text.confirm)} onClose={() => setAsking(false)}>
          <p>{t(note(text.consequence, { name: study.name }))}</p>
          <div className="row">
            <Button look="primary" icon={Trash2} onClick={confirm}>
              {t(text.forGood)}
            </Button>
            <Button onClick={() => setAsking(false)}>{t(uiText.cancel)}</Button>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
