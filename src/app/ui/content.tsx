import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import './content.css';

interface Titled {
  title: ReactNode;
  children?: ReactNode;
}

/** A view's answer in plain words, with a line of context below it. */
export function Headline({ title, children }: Titled): ReactNode {
  return (
    <header className="lede">
      <h2 className="headline">{title}</h2>
      {children && <p className="soft">{children}</p>}
    </header>
  );
}

export function Section({ title, actions, children }: Titled & { actions?: ReactNode }): ReactNode {
  return (
    <section className="section stack">
      <div className="row spread">
        <h3>{title}</h3>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** What is one click away. Its content is rendered, and so computed, only while it is open. */
export function Disclosure({
  title,
  startOpen = false,
  children,
}: Titled & { startOpen?: boolean }): ReactNode {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className="disclosure" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight />
        {title}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

export interface Stat {
  label: string;
  value: string;
  unit?: string;
}

/** Two to four key figures side by side. */
export function Stats({ stats }: { stats: readonly Stat[] }): ReactNode {
  return (
    <dl className="stats">
      {stats.map(({ label, value, unit }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value} {unit && <small>{unit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface CardProps {
  /** With `onSelect`, the whole card is a button. */
  selected?: boolean;
  onSelect?: () => void;
  /** Ties the card to its line on the map. */
  colour?: string;
  children: ReactNode;
}

export function Card({ selected, onSelect, colour, children }: CardProps): ReactNode {
  const look = { className: 'card', 'data-striped': colour && '', style: { borderLeftColor: colour } };
  if (!onSelect) return <div {...look}>{children}</div>;
  return (
    <button type="button" aria-pressed={selected} onClick={onSelect} {...look}>
      {children}
    </button>
  );
}

export type Tone = 'plain' | 'good' | 'warn' | 'error';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
