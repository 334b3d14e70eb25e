import { useState, type ReactNode } from 'react';
import type { DrawnPlot } from './chart';
import { pointerX } from './cursor';

interface BrushProps {
  drawn: DrawnPlot;
  /** On the x scale. */
  range: readonly number[] | undefined;
  /** Told undefined after a click without a drag. */
  onChange: (range: number[] | undefined) => void;
}

const SHORTEST_DRAG_PIXELS = 3;

/** A chart overlay: drag across it to choose a range. */
export function Brush({ drawn, range, onChange }: BrushProps): ReactNode {
  const [drag, setDrag] = useState<number[]>();
  const scale = drawn.scale('x');
  if (!scale) return null;
  const shown = (drag ?? range)?.toSorted((a, b) => a - b);
  const [least, most] = scale.range as number[];
  const [left, right] = shown?.map((x) => Math.min(most, Math.max(least, scale.apply(x) as number))) ?? [];
  return (
    <div
      className="chart-overlay"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([pointerX(drawn, event), pointerX(drawn, event)]);
      }}
      onPointerMove={(event) => drag && setDrag([drag[0], pointerX(drawn, event)])}
      onPointerCancel={() => setDrag(undefined)}
      onPointerUp={() => {
        if (drag) onChange(right - left >= SHORTEST_DRAG_PIXELS ? shown : undefined);
        setDrag(undefined);
      }}
    >
      {shown && <div className="chart-brush" style={{ left, width: right - left }} />}
    </div>
  );
}
