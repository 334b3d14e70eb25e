import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import type { Scene, Stroke } from '../../../core/flood';
import { useText } from '../../state/preferences';
import { MASK_COLOURS } from '../../flooding/colours';
import { satelliteText as text } from './text';

export const BRUSHES = ['look', 'wet', 'dry'] as const;
export type SceneBrush = (typeof BRUSHES)[number];

type Point = Stroke['points'][number];

/** The brush's radius as a share of the width in view. */
const RADIUS = 1 / 90;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function StrokeLine({ stroke: { water, radius, points } }: { stroke: Stroke }): ReactNode {
  const path = `M${points[0].join()}L${points.join(' ')}`;
  return (
    <>
      <path d={path} stroke="white" strokeWidth={2.7 * radius} />
      <path d={path} stroke={water ? MASK_COLOURS.permanent : MASK_COLOURS.dry} strokeWidth={2 * radius} />
    </>
  );
}

interface BrushLayerProps {
  scene: Scene;
  brush: SceneBrush;
  zoom: number;
  onStroke: (stroke: Stroke) => void;
}

/** Shows the strokes, and while a brush is chosen takes new ones from the pointer or the keyboard. */
export function BrushLayer({ scene: { grid, strokes }, brush, zoom, onStroke }: BrushLayerProps): ReactNode {
  const t = useText();
  const { width, height } = grid;
  const [drawn, setDrawn] = useState<Point[]>();
  const [tip, setTip] = useState<Point>([width / 2, height / 2]);
  const radius = Math.max(1, rounded((RADIUS * width) / zoom, 1));
  const strokeOf = (points: Point[]): Stroke => ({ water: brush === 'wet', radius, points });
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const box = currentTarget.getBoundingClientRect();
    const scale = width / box.width;
    return [rounded((clientX - box.left) * scale, 1), rounded((clientY - box.top) * scale, 1)];
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== ' ') return;
    event.preventDefault();
    const moved = (axis: number, most: number): number =>
      Math.max(0, Math.min(most, tip[axis] + 2 * radius * (arrow?.[axis] ?? 0)));
    if (arrow) setTip([moved(0, width), moved(1, height)]);
    else onStroke(strokeOf([tip]));
  };
  return (
    <button
      type="button"
      className="scene-brush"
      aria-label={t(text.picture)}
      disabled={brush === 'look'}
      onKeyDown={press}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrawn([pointOf(event)]);
      }}
      onPointerMove={(event) => drawn && setDrawn([...drawn, pointOf(event)])}
      onPointerUp={() => drawn && onStroke(strokeOf(drawn))}
      onLostPointerCapture={() => setDrawn(undefined)}
    >
      <svg viewBox={`0 0 ${width} ${height}`}>
        {[...strokes, ...(drawn ? [strokeOf(drawn)] : [])].map((stroke, index) => (
          <StrokeLine key={index} stroke={stroke} />
        ))}
        <circle cx={tip[0]} cy={tip[1]} r={radius} />
      </svg>
    </button>
  );
}
