import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useText } from '../state/preferences';
import { IconButton } from './button';
import './content.css';
import { uiText } from './text';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useText();
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="dialog">
        <AriaDialog className="stack">
          <div className="row spread">
            <Heading slot="title" className="headline">
              {title}
            </Heading>
            <IconButton icon={X} label={t(uiText.close)} onClick={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
