import { range, rgb } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { cautionNotes, type AirModel, type AirSurface } from '../../air';
import { aqiColumn, type AqiScale } from '../../core/aqi';
import type { Bounds } from '../../core/geo';
import type { AirMeasure } from '../../core/measures';
import { MINUTE } from '../../core/time';
import { AIR_RAMP, type ColourScale } from '../charts/scales';
import { airWorker } from './worker';
import { useJob } from '../jobs/use-job';
import { cornersOf, MapImage } from '../map/map-image';
import { useViewport } from '../map/store';
import { useClock } from '../state/clock';
import { useTheme } from '../state/preferences';
import { Notes } from '../ui/callout';

interface AirSurfaceProps {
  model: AirModel | undefined;
  measure: AirMeasure;
  aqiScale: AqiScale;
  scale: ColourScale;
}

const GRID = { width: 112, height: 84 };
const TIME_STEP = 10 * MINUTE;
const SHADES = range(256).map((shade) => rgb(AIR_RAMP(shade / 255)));

function paint(surface: AirSurface, values: Float32Array, scale: ColourScale): ImageData {
  const image = new ImageData(surface.width, surface.height);
  const [low, high] = scale.domain();
  for (let cell = 0; cell < values.length; cell++) {
    const shade = SHADES[Math.max(0, Math.min(255, Math.round((255 * (values[cell] - low)) / (high - low))))];
    if (shade) image.data.set([shade.r, shade.g, shade.b, 255 * surface.certainty[cell]], 4 * cell);
  }
  return image;
}

/** A little more than is in sight, so that a short drag shows no edge. */
function around([west, south, east, north]: Bounds): Bounds {
  const [lon, lat] = [(east - west) / 8, (north - south) / 8];
  return [west - lon, Math.max(-85, south - lat), east + lon, Math.min(85, north + lat)];
}

/** The estimated air away from main roads, fading where it is uncertain. In the panel it says why, if it is. */
export function AirSurfaceLayer({ model, measure, aqiScale, scale }: AirSurfaceProps): ReactNode {
  const theme = useTheme();
  const viewport = useViewport();
  const [time] = useClock();
  const request = model &&
    viewport && {
      model,
      time: Math.floor(time / TIME_STEP) * TIME_STEP,
      bounds: around(viewport.bounds),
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
        opacity={theme === 'dark' ? 0.18 : 0.27}
      />
      <Notes notes={cautionNotes([surface.cautions])} />
    </>
  );
}
