import { MoveHorizontal, ZoomIn, ZoomOut } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Scene, Stroke } from '../../../core/flood';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { BrushLayer, type SceneBrush } from './brush-layer';
import { satelliteText as text } from './text';

const CLOSE_ZOOM = 3;

function Picture({ image, clipPath }: { image: ImageData; clipPath?: string }): ReactNode {
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => canvas?.getContext('2d')?.putImageData(image, 0, 0),
    [image],
  );
  return <canvas ref={draw} width={image.width} height={image.height} style={{ clipPath }} />;
}

interface SceneViewerProps {
  scene: Scene;
  image?: ImageData;
  mask?: ImageData;
  /** What a spreading of the strokes would change, shown on both sides. */
  change?: ImageData;
  brush: SceneBrush;
  onStroke: (stroke: Stroke) => void;
}

/** The image on the left of a divider and its mask on the right, under the user's strokes. */
export function SceneViewer({ scene, image, mask, change, brush, onStroke }: SceneViewerProps): ReactNode {
  const t = useText();
  const [divider, setDivider] = useState(50);
  const [zoom, setZoom] = useState(1);
  const aspectRatio = scene.grid.width / scene.grid.height;
  return (
    <div className="scene">
      <div className="scene-window" style={{ aspectRatio: Math.max(0.8, aspectRatio) }}>
        <div className="scene-sheet" style={{ aspectRatio, width: `${100 * zoom}%` }}>
          {image && <Picture image={image} />}
          {mask && <Picture image={mask} clipPath={`inset(0 0 0 ${divider}%)`} />}
          {change && <Picture image={change} />}
          <input
            type="range"
            aria-label={t(text.swipe)}
            value={divider}
            onChange={({ target }) => setDivider(target.valueAsNumber)}
          />
          <div className="scene-divider" style={{ left: `${divider}%` }}>
            <MoveHorizontal />
          </div>
          <BrushLayer scene={scene} brush={brush} zoom={zoom} onStroke={onStroke} />
        </div>
      </div>
      <IconButton
        look="plain"
        icon={zoom > 1 ? ZoomOut : ZoomIn}
        label={t(zoom > 1 ? text.shrink : text.enlarge)}
        onClick={() => setZoom(zoom > 1 ? 1 : CLOSE_ZOOM)}
      />
    </div>
  );
}
