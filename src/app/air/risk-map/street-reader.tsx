import { useState, type ReactNode } from 'react';
import { Crosshair } from 'lucide-react';
import { nearestStroke } from '../../../analysis';
import type { Position } from '../../../core/geo';
import type { ColourScale } from '../../../figures/scales';
import { edgeLine, type StreetGraph } from '../../../streets';
import { useMapCapture, useMapClick } from '../../map/pointer';
import { sightOf } from '../../map/sight';
import { useViewport } from '../../map/store';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { readStreetParam } from './params';
import { StreetCard } from './street-card';
import { riskText } from './text';
import type { ColouredStreets } from './use-risk-map';

export function middleOfEdge(graph: StreetGraph, edge: number): Position {
  const [[lon, lat]] = edgeLine(graph, edge, 0.5, 0.5);
  return { lat, lon };
}

const REACH_PIXELS = 16;

interface StreetReaderProps {
  streets: ColouredStreets;
  scale: ColourScale;
  /** Whether the view has its own use for a tap. A button then opens the card, which takes the taps until it is closed. */
  tapsTaken: boolean;
}

/** Reads the street under a tap. */
export function StreetReader({
  streets: { asked, strokes },
  scale,
  tapsTaken,
}: StreetReaderProps): ReactNode {
  const t = useText();
  const viewport = useViewport();
  const [at, setAt] = useParam(readStreetParam);
  const [waiting, setWaiting] = useState(false);
  const open = waiting || at !== undefined;
  const read = (tapped: Position): void => {
    const stroke = nearestStroke(strokes, tapped, REACH_PIXELS * sightOf(viewport!).metresPerPixel);
    setWaiting(tapsTaken);
    setAt(stroke < 0 ? undefined : middleOfEdge(asked.graph, strokes.edge[stroke]));
  };
  const close = (): void => {
    setWaiting(false);
    setAt(undefined);
  };
  useMapClick((tapped) => tapsTaken || read(tapped));
  useMapCapture(tapsTaken && open ? read : undefined);
  return (
    <>
      {tapsTaken && (
        <IconButton
          icon={Crosshair}
          label={t(riskText.read)}
          aria-pressed={open}
          onClick={open ? close : () => setWaiting(true)}
        />
      )}
      {open && <StreetCard asked={asked} scale={scale} onClose={close} />}
    </>
  );
}
