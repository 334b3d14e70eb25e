import { useMemo, type ReactNode } from 'react';
import { boundsOfLine, widen, type LonLat } from '../../../core/geo';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { AIR_SCALES } from '../../../figures/scales';
import type { EstimatedPhoto } from '../../../lifelog';
import { useAirModel } from '../../air/use-air-model';
import { usePalette } from '../../charts/colours';
import { Ramp } from '../../charts/legend';
import { AirSurfaceLayer } from '../../air/air-surface';
import { colourBy } from '../../charts/scales';
import { useFitMap } from '../../map/camera';
import { collection, pointFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { MapMarker } from '../../map/map-marker';
import { MapLegend } from '../../ui/slots';
import { useIsPhone, useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { useFormat } from '../../ui/format';
import type { Story } from '../use-story';
import { pm25Of, useChoosePhoto } from './photo-grid';
import { photoText as text } from './text';

const MARGIN_METRES = 500;
const scale = AIR_SCALES.pm25;

interface PhotoLayersProps {
  story: Story;
  today: readonly EstimatedPhoto[];
  chosen?: EstimatedPhoto;
}

/** The day's estimates and merged contributions, over the air map that they refine. */
export function PhotoLayers({ story: { span }, today, chosen }: PhotoLayersProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const phone = useIsPhone();
  const choose = useChoosePhoto();
  const model = useAirModel().data;
  const { contributions } = useStudy().lifelog;
  const { dots, bounds } = useMemo(() => {
    const own = today.flatMap((photo, index) =>
      photo.position && pm25Of(photo) >= 0
        ? { ...photo.position, time: photo.time, pm25: pm25Of(photo), index }
        : [],
    );
    const merged = contributions
      .filter(({ time }) => time >= span.start && time < span.end)
      .map((spot) => ({ ...spot, index: -1 }));
    const spots = [...merged, ...own];
    return {
      dots: collection(spots.map(({ time, pm25, index, ...at }) => pointFeature(at, { time, pm25, index }))),
      bounds: boundsOfLine(spots.map(({ lon, lat }): LonLat => [lon, lat])),
    };
  }, [today, contributions, span]);
  useFitMap(bounds && widen(bounds, MARGIN_METRES));
  const colour = colourBy('pm25', scale);
  return (
    <>
      <AirSurfaceLayer model={model} measure="pm25" aqiScale="us" scale={scale} />
      <MapLayer
        id="lifelog-photos"
        level="point"
        data={dots}
        layers={[
          {
            type: 'circle',
            filter: ['<', 'index', 0],
            paint: {
              'circle-radius': 5,
              'circle-color': palette.paper,
              'circle-stroke-width': 4,
              'circle-stroke-color': colour,
            },
          },
          {
            type: 'circle',
            filter: ['>=', 'index', 0],
            paint: {
              'circle-radius': 6,
              'circle-color': colour,
              'circle-stroke-width': 1.5,
              'circle-stroke-color': palette.ink,
            },
          },
        ]}
        onClick={({ index }) => today[index as number] && choose(today[index as number])}
        tooltip={({ time, pm25 }) => `${format.time(time as number)} · ${format.air('pm25', pm25 as number)}`}
      />
      {chosen?.position && (
        <MapMarker at={chosen.position}>
          <span className="person-now" />
        </MapMarker>
      )}
      {(bounds ?? model) && (
        <MapLegend>
          <Ramp title={AIR_LABELS.pm25} unit={UNITS.pm25} scale={scale} />
          {!phone && <p className="legend-note">{t(text.legend)}</p>}
        </MapLegend>
      )}
    </>
  );
}
