import { range, sum, ticks } from 'd3';
import type { ReactNode } from 'react';
import type { KeyItem } from '../../figures/figure';
import type { ColourScale } from '../../figures/scales';
import { useFormat } from '../ui/format';
import './charts.css';

export type { KeyItem };

/** Names the colours of things that differ in kind. */
export function ColourKey({ items }: { items: readonly KeyItem[] }): ReactNode {
  return (
    <ul className="key">
      {items.map(({ label, colour, shape = 'line' }) => (
        <li key={label}>
          <i data-shape={shape} style={{ color: colour }} />
          {label}
        </li>
      ))}
    </ul>
  );
}

/** More than this run together on a phone. */
const MOST_TICK_CHARACTERS = 14;

interface RampProps {
  title: string;
  unit: string;
  scale: ColourScale;
  /** A health level, marked on the bar where the scale reaches it. */
  level?: { at: number; label: string; hint: string };
}

export function Ramp({ title, unit, scale, level }: RampProps): ReactNode {
  const format = useFormat();
  const [low, high] = scale.domain();
  const all = ticks(low, high, 4);
  const spacing = all[1] - all[0] || 1;
  const decimals = Math.max(0, -Math.floor(Math.log10(spacing)));
  const crowded = sum(all, (mark) => format.number(mark, decimals).length) > MOST_TICK_CHARACTERS;
  const marks = all.filter((mark) => !crowded || Math.round(mark / spacing) % 2 === 0);
  const colours = range(11).map((step) => scale(low + ((high - low) * step) / 10));
  return (
    <div className="ramp">
      <p>
        <b>{title}</b> {unit}
      </p>
      <div className="ramp-bar" style={{ background: `linear-gradient(to right, ${colours.join()})` }}>
        {level && level.at >= low && level.at <= high && (
          <span title={level.hint} style={{ left: `${(100 * (level.at - low)) / (high - low)}%` }}>
            {level.label}
          </span>
        )}
      </div>
      <div className="ramp-ticks">
        {marks.map((mark) => (
          <span key={mark} style={{ left: `${(100 * (mark - low)) / (high - low)}%` }}>
            {format.number(mark, decimals)}
          </span>
        ))}
      </div>
    </div>
  );
}
