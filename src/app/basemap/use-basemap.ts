import type { StyleSpecification } from 'maplibre-gl';
import { useMemo } from 'react';
import { within, type Bounds } from '../../core/geo';
import { useJob } from '../jobs/use-job';
import { useLanguage, useTheme } from '../state/preferences';
import { studyMiddle } from '../streets/study-area';
import { useBasemapSource } from '../streets/use-basemap-source';
import { useStreetSource } from '../streets/use-street-source';
import { useStudy } from '../state/study';
import { linesStyle, plainStyle, sketchStyle, tileStyle } from './style';
import { sketchWorker } from './worker';

/** The sketch serves any study whose middle lies here. */
const SKETCHED: Bounds = [139.62, 35.58, 139.9, 35.79];

/** Coarse, so that adding data to a study does not reload the map. */
const roughly = (degrees = 0): number => Math.round(degrees * 4) / 4;

/** The style for the open study. A new object reloads the whole map, so it must keep its identity. */
export function useBasemap(): StyleSpecification | undefined {
  const [theme, language] = [useTheme(), useLanguage()];
  const study = useStudy();
  const { pending } = useStreetSource();
  const tiles = useBasemapSource();
  const lines = study.streets?.sketch === false ? study.streets.lines : undefined;
  const middle = studyMiddle(study);
  const inSketch = !middle || within(SKETCHED, middle.lat, middle.lon);
  const sketch = useJob(sketchWorker, 'basemap', inSketch && !tiles && !lines ? {} : undefined);
  const awaitingSketch = inSketch && !sketch.error;
  const [lat, lon] = awaitingSketch || tiles ? [0, 0] : [roughly(middle?.lat), roughly(middle?.lon)];

  return useMemo(() => {
    const look = { theme, language };
    if (pending) return undefined;
    if (tiles) return tileStyle(tiles, look);
    if (lines) return linesStyle(lines, look);
    if (awaitingSketch) return sketch.data && sketchStyle(sketch.data, look);
    return plainStyle({ lat, lon }, look);
  }, [theme, language, pending, tiles, lines, awaitingSketch, sketch.data, lat, lon]);
}
