import { useMemo, type ReactNode } from 'react';
import { cautionNotes, type AirModel, type AirSurface } from '../../air';
import { aqiColumn, type AqiScale } from '../../core/aqi';
import type { AirMeasure } from '../../core/measures';
import { MINUTE } from '../../core/time';
import type { ColourScale } from '../../figures/scales';
import { airWorker } from './worker';
import { useJob } from '../jobs/use-job';
import { cornersOf, MapImage } from '../map/map-image';
import { shadesOf } from '../map/shades';
import { sightOf } from '../map/sight';
import { useViewport } from '../map/store';
import { useClock } from '../state/clock';
import { useTheme } from '../state/preferences';
import { Notes } from '../ui/callout';

interface AirSurfaceProps {
  model: AirModel | undefined;
  measure: AirMeasure;
  aqiScale: AqiScale;
  scale: ColourScale;
  /** Under coloured streets, which say the same and more. */
  faint?: boolean;
}

const GRID = { width: 112, height: 84 };
const TIME_STEP = 10 * MINUTE;

function paint(surface: AirSurface, values: Float32Array, scale: ColourScale): ImageData {
  const image = new ImageData(surface.width, surface.height);
  const shade = shadesOf(scale);
  for (const [cell, value] of values.entries()) {
    if (!Number.isNaN(value)) image.data.set(shade(value).with(3, 255 * surface.certainty[cell]), 4 * cell);
  }
  return image;
}

/** The estimated air away from main roads, fading where it is uncertain. In the panel it says why, if it is. */
export function AirSurfaceLayer({ model, measure, aqiScale, scale, faint }: AirSurfaceProps): ReactNode {
  const theme = useTheme();
  const viewport = useViewport();
  const [time] = useClock();
  const request = model &&
    viewport && {
      model,
      time: Math.floor(time / TIME_STEP) * TIME_STEP,
      bounds: sightOf(viewport).bounds,
      ...GRID,
    };
  const { data: surface } = useJob(airWorker, 'surface', request, {
    keepAcross: ['model', 'time', 'bounds'],
  });
  const image = useMemo(() => {
    const values =
      surface && (measure === 'aqi' ? aqiColumn(surface.values, aqiScale) : surface.values[measure]);
    return values && paint(surface, values, scale);
  }, [surface, measure, aqiScale, scale]);
  if (!surface || !image) return null;
  return (
    <>
      <MapImage
        id="air-surface"
        level="tint"
        image={image}
        corners={cornersOf(surface.bounds)}
        opacity={(theme === 'dark' ? 0.18 : 0.27) * (faint ? 0.4 : 1)}
      />
      <Notes notes={cautionNotes([surface.cautions])} />
    </>
  );
}
