import { useCallback, useMemo, type ReactNode } from 'react';
import { clamp } from '../../../core/clamp';
import type { ColourScale } from '../../../figures/scales';
import { DeckLayer, type DeckLayers } from '../../map/deck-layer';
import { colourColumn } from '../../map/shades';
import { useViewport } from '../../map/store';
import type { ColouredStreets } from './use-risk-map';

/** By a street's rank, as a share of a main road's width. */
const WIDTHS = [1, 0.75, 0.55, 0.35];

/** Pixels across a main road. */
const widthAt = (zoom: number): number => clamp(2.4 * 1.45 ** (zoom - 13), 1.5, 7);

export function StreetLayer({ streets, scale }: { streets: ColouredStreets; scale: ColourScale }): ReactNode {
  const { strokes, values } = streets;
  const widthScale = widthAt(useViewport()?.zoom ?? 0);
  // deck.gl leaves alone each column that it has seen, so a new hour sends the colours and nothing else.
  const geometry = useMemo(
    () => ({
      getSourcePosition: { value: strokes.from, size: 3 },
      getTargetPosition: { value: strokes.to, size: 3 },
      getWidth: { value: Float32Array.from(strokes.rank, (rank) => WIDTHS[rank]), size: 1 },
    }),
    [strokes],
  );
  const data = useMemo(() => {
    const { edge } = strokes;
    const getColor = colourColumn(edge.length, (stroke) => values[edge[stroke]], scale);
    return { length: edge.length, attributes: { ...geometry, getColor } };
  }, [strokes, geometry, values, scale]);
  const layers = useCallback<DeckLayers>(
    ({ LineLayer }) => [
      data.length > 0 &&
        new LineLayer({ id: 'lines', data, widthScale, widthMinPixels: 1, antialiasing: true }),
    ],
    [data, widthScale],
  );
  return <DeckLayer id="street-air" level="surface" layers={layers} />;
}
