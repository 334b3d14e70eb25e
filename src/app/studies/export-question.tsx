import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FocusScope } from 'react-aria';
import type { Study } from '../../core/study';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { toastFailure } from '../ui/toast';
import { exportStudy } from './files';
import { studiesText as text, studyName } from './text';

export default function ExportQuestion({ study, onClose }: { study: Study; onClose: () => void }): ReactNode {
  const t = useText();
  const answer = (keepRemoved: boolean) => (): void => {
    exportStudy(study, { keepRemoved }).catch(toastFailure);
    onClose();
  };
  return (
    <Dialog title={t(text.export, { name: t(studyName(study)) })} onClose={onClose}>
      <p>{t(text.holdsRemoved)}</p>
      <div className="export-choice">
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- Enter should give the safe answer */}
        <FocusScope autoFocus>
          <Button look="primary" icon={Download} onClick={answer(false)}>
            {t(text.leaveOut)}
          </Button>
        </FocusScope>
        <p className="soft">{t(text.leaveOutDetail)}</p>
      </div>
      <div className="export-choice">
        <Button onClick={answer(true)}>{t(text.keepAll)}</Button>
        <p className="soft">{t(text.keepAllDetail)}</p>
      </div>
    </Dialog>
  );
}
