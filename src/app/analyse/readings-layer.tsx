import { useMemo, type ReactNode } from 'react';
import { hexagonRing, hexGrid } from '../../analysis';
import { centreOf, RADIANS } from '../../core/geo';
import { usePalette } from '../charts/colours';
import { Ramp } from '../charts/legend';
import { colourBy, columnScale } from '../charts/scales';
import { collection, pointFeature, polygonFeature } from '../map/features';
import type { LayerLook } from '../map/levels';
import { MapLayer } from '../map/map-layer';
import { useViewport, type Viewport } from '../map/store';
import { MapLegend } from '../ui/slots';
import { useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const METRES_PER_PIXEL_AT_ZOOM_0 = 78_271.5;
const RADIUS_PIXELS = { dots: 3, hexagons: 13 };

/** A power of two, so that small zooms keep the same cells. */
function radiusFor({ bounds, zoom }: Viewport, pixels: number): number {
  const metres = (pixels * METRES_PER_PIXEL_AT_ZOOM_0 * Math.cos(centreOf(bounds).lat * RADIANS)) / 2 ** zoom;
  return 2 ** Math.max(1, Math.round(Math.log2(metres)));
}

/** The selected readings on the map, pooled into as many cells as the screen can tell apart. */
export function ReadingsLayer({
  scope: { question, column },
  hexagons,
}: {
  scope: Scope;
  hexagons: boolean;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const viewport = useViewport();
  const grid =
    viewport &&
    hexGrid(centreOf(viewport.bounds), radiusFor(viewport, RADIUS_PIXELS[hexagons ? 'hexagons' : 'dots']));
  const pooled = useAnalysis('hexagons', grid && { ...question, grid, bounds: viewport.bounds }, {
    keepAcross: ['grid', 'bounds'],
  });

  const drawn = useMemo(() => {
    if (!pooled?.cells.length) return undefined;
    const features = pooled.cells.map(({ mean, count, ...centre }) =>
      hexagons
        ? polygonFeature([hexagonRing(pooled.grid, centre)], { mean, count })
        : pointFeature(centre, { mean, count }),
    );
    return {
      data: collection(features),
      scale: columnScale(
        column.value,
        pooled.cells.map(({ mean }) => mean),
      ),
    };
  }, [pooled, hexagons, column.value]);
  if (!pooled || !drawn) return null;

  const colour = colourBy('mean', drawn.scale);
  const radius = pooled.cells.length < 150 ? 9 : 3.5;
  const dots = (extra: number, fill: typeof colour | string): LayerLook => ({
    type: 'circle',
    paint: { 'circle-color': fill, 'circle-radius': radius + extra },
  });
  return (
    <>
      <MapLayer
        id="readings"
        level="line"
        data={drawn.data}
        layers={
          hexagons
            ? [
                {
                  type: 'fill',
                  paint: { 'fill-color': colour, 'fill-opacity': 0.85, 'fill-outline-color': palette.paper },
                },
              ]
            : [dots(0.8, palette.ink), dots(0, colour)]
        }
        tooltip={({ mean, count }) => (
          <>
            <strong>{`${format.amount(mean as number)} ${column.unit}`}</strong>
            {t(text.meanOfReadings, { count: count as number })}
          </>
        )}
      />
      <MapLegend>
        <Ramp title={column.label} unit={column.unit} scale={drawn.scale} />
        <p className="legend-note">
          {t(text.cellSize, { metres: Math.round(Math.sqrt(3) * pooled.grid.radius) })}
        </p>
      </MapLegend>
    </>
  );
}
