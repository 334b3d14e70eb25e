import { useMemo, type ReactNode } from 'react';
import { useJob } from '../jobs/use-job';
import { MapLayer } from '../map/map-layer';
import { useMapStore } from '../map/store';
import { collection, polygonFeature } from '../map/features';
import { cornersOf } from '../map/map-image';
import { useLanguage, useTheme } from '../state/preferences';
import { PALETTES } from './palette';
import { basemapText } from './text';
import { sketchWorker } from './worker';

/** The coast can be a few kilometres out, so it is gone before a walk could seem to be at sea; sooner under a street map. */
const GONE_AT = { bare: 11.5, mapped: 10 };
const FADING_ZOOMS = 2;

const CORNERS = cornersOf([-180, -85.1, 180, 85.1]);
const WORLD = polygonFeature([[...CORNERS, CORNERS[0]]], { water: true });

/** Land and sea, under a map that does not have the whole world. It is loaded when the map first goes that far out. */
export function Coast({ mapped }: { mapped: boolean }): ReactNode {
  const goneAt = GONE_AT[mapped ? 'mapped' : 'bare'];
  const { water, ground } = PALETTES[useTheme()];
  const language = useLanguage();
  const far = useMapStore(({ viewport }) => viewport !== undefined && viewport.zoom < goneAt);
  const { data: shores } = useJob(sketchWorker, 'shores', far ? {} : undefined);
  const data = useMemo(
    () =>
      shores &&
      collection([
        WORLD,
        ...shores.land.map((ring) => polygonFeature([ring], { water: false })),
        ...shores.lakes.map((ring) => polygonFeature([ring], { water: true })),
      ]),
    [shores],
  );
  return (
    data && (
      <MapLayer
        id="coast"
        level="ground"
        data={data}
        source={{ type: 'geojson', data: collection([]), attribution: basemapText.coast[language] }}
        layers={[
          {
            type: 'fill',
            paint: {
              'fill-color': [
                'interpolate',
                ['linear'],
                ['zoom'],
                goneAt - FADING_ZOOMS,
                ['case', ['get', 'water'], water, ground],
                goneAt,
                ground,
              ],
              'fill-antialias': false,
            },
          },
        ]}
      />
    )
  );
}
