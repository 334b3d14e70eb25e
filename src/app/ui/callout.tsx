import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Note } from '../../core/messages';
import { useText } from '../state/preferences';
import type { Tone } from './content';
import './content.css';

const ICONS = { plain: Info, good: CircleCheck, warn: TriangleAlert, error: CircleAlert };

interface CalloutProps {
  tone?: Tone;
  actions?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone = 'plain', actions, children }: CalloutProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export function Notes({ notes }: { notes: readonly Note[] }): ReactNode {
  const t = useText();
  if (!notes.length) return null;
  return (
    <ul className="notes soft">
      {[...new Set(notes.map((note) => t(note)))].map((said) => (
        <li key={said}>{said}</li>
      ))}
    </ul>
  );
}
