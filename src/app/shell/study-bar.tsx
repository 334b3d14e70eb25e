import { Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { LiveBadge } from '../online/live-status';
import { AddStepButton } from '../present/add-step-button';
import { currentAddress, sharedTexts } from '../state/address';
import { useText } from '../state/preferences';
import { SENT } from '../state/selection';
import { useStudy } from '../state/study';
import { StudyPicker } from '../studies/study-picker';
import { IconButton } from '../ui/button';
import { Badge } from '../ui/content';
import { uiText } from '../ui/text';
import { toast, toastFailure } from '../ui/toast';
import { Settings } from './settings';
import { shellText } from './text';

function copyLink(): void {
  // A page served over plain HTTP has no clipboard.
  if (!isSecureContext) return toast(shellText.copyAddress);
  const said = sharedTexts()[SENT.withheld.name] ? shellText.linkCopiedWithout : shellText.linkCopied;
  navigator.clipboard.writeText(currentAddress()).then(() => toast(said, { tone: 'good' }), toastFailure);
}

export function StudyBar(): ReactNode {
  const t = useText();
  const study = useStudy();
  return (
    <header className="study-bar">
      <StudyPicker />
      {study.origin === 'simulated' && <Badge tone="warn">{t(uiText.simulated)}</Badge>}
      <LiveBadge />
      <span className="study-bar-gap" />
      <AddStepButton />
      <IconButton icon={Link} label={t(shellText.copyLink)} onClick={copyLink} />
      <Settings />
    </header>
  );
}
