import type { PointerEvent, ReactNode } from 'react';
import type { DrawnPlot } from './chart';

interface CursorProps {
  drawn: DrawnPlot;
  /** Where the line stands, on the x scale. */
  at?: number;
  label?: string;
  /** Told the x under the pointer, and undefined when it leaves. */
  onHover?: (x: number | undefined) => void;
  onPick?: (x: number) => void;
}

/** The value on the x scale under a pointer, kept within the scale. */
export function pointerX(drawn: DrawnPlot, event: PointerEvent): number {
  const scale = drawn.scale('x')!;
  const [left, right] = scale.range as number[];
  return Number(
    scale.invert!(Math.min(right, Math.max(left, event.clientX - drawn.getBoundingClientRect().left))),
  );
}

/** A chart overlay: an upright line that follows the pointer, or something elsewhere such as the map. */
export function Cursor({ drawn, at, label, onHover, onPick }: CursorProps): ReactNode {
  const scale = drawn.scale('x');
  if (!scale) return null;
  const [left, right] = scale.range as number[];
  const x = at === undefined ? NaN : (scale.apply(at) as number);
  return (
    <div
      className="chart-overlay"
      onPointerMove={(event) => onHover?.(pointerX(drawn, event))}
      onPointerLeave={() => onHover?.(undefined)}
      onPointerUp={(event) => onPick?.(pointerX(drawn, event))}
    >
      {x >= left && x <= right && (
        <div className="chart-cursor" data-flipped={x > (left + right) / 2 || undefined} style={{ left: x }}>
          {label && <span>{label}</span>}
        </div>
      )}
    </div>
  );
}
