import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Note } from '../../core/messages';
import { explain } from '../../core/problem';
import { SECOND } from '../../core/time';
import { useText } from '../state/preferences';
import { Button, IconButton } from './button';
import { Callout } from './callout';
import type { Tone } from './content';
import { uiText } from './text';

interface ToastOptions {
  tone?: Tone;
  action?: { label: Note; run: () => void };
}

type Toast = ToastOptions & { said: Note };

const useToast = create<{ shown?: Toast }>(() => ({}));

function dismiss(shown: Toast): void {
  if (useToast.getState().shown === shown) useToast.setState({ shown: undefined });
}

/** A passing word on what just happened. An error stays until it is closed. */
export function toast(said: Note, options: ToastOptions = {}): void {
  const shown = { said, ...options };
  useToast.setState({ shown });
  if (options.tone !== 'error') setTimeout(() => dismiss(shown), (options.action ? 15 : 6) * SECOND);
}

/** For the `catch` of something that the user started. */
export function toastFailure(error: unknown): void {
  toast(explain(error), { tone: 'error' });
}

export function Toasts(): ReactNode {
  const t = useText();
  const { shown } = useToast();
  const actions = shown && (
    <>
      {shown.action && (
        <Button
          onClick={() => {
            dismiss(shown);
            shown.action?.run();
          }}
        >
          {t(shown.action.label)}
        </Button>
      )}
      <IconButton icon={X} label={t(uiText.close)} onClick={() => dismiss(shown)} />
    </>
  );
  return (
    <div aria-live="polite" data-react-aria-top-layer>
      {shown && (
        <Callout tone={shown.tone} actions={actions}>
          {t(shown.said)}
        </Callout>
      )}
    </div>
  );
}
