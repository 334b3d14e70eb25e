import { bisectCenter, groups, greatest, sum } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { boundsOf, widen } from '../../../core/geo';
import { MINUTE } from '../../../core/time';
import type { Day, Episode } from '../../../lifelog';
import { usePalette } from '../../charts/colours';
import { ColourKey } from '../../charts/legend';
import { useFitMap } from '../../map/camera';
import { collection, lineFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { MapMarker } from '../../map/map-marker';
import { MapLegend } from '../../ui/slots';
import { useClock } from '../../state/clock';
import { useIsPhone, useText } from '../../state/preferences';
import { useFormat } from '../../ui/format';
import { colourOfDoing, ICONS, useDoingKey } from '../doings';
import { doingText } from '../text';
import type { Story } from '../use-story';

const MARGIN_METRES = 350;
const lengthOf = ({ start, end }: Episode): number => end - start;

/** A pin for each place, named for what was done there longest. */
function Places({ episodes }: Day): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const [, setTime] = useClock();
  const places = groups(
    episodes.filter(({ stay }) => stay),
    ({ stay }) => stay!.place,
  );
  return places.map(([place, visits]) => {
    const { stay, start, end } = greatest(visits, lengthOf)!;
    const Icon = ICONS[stay!.activity];
    const duration = format.duration(sum(visits, lengthOf) / MINUTE);
    const label = `${t(doingText[stay!.activity])} · ${duration}`;
    return (
      <MapMarker key={place} at={stay!}>
        <button
          type="button"
          className="place-pin"
          aria-label={label}
          title={label}
          style={{ background: colourOfDoing(stay!.activity, palette) }}
          onClick={() => setTime(Math.round((start + end) / 2))}
        >
          <Icon />
        </button>
      </MapMarker>
    );
  });
}

/** The day on the map. When `faint`, only its trips are drawn, as a ground for something else. */
export function DayLayers({ story, faint }: { story: Story; faint: boolean }): ReactNode {
  const palette = usePalette();
  const key = useDoingKey();
  // On a phone the key would cover the pins, and the panel has the same one.
  const phone = useIsPhone();
  const [time] = useClock();
  const day = story.dayJob.data;
  const trips = useMemo(
    () =>
      collection(
        day?.episodes.flatMap((episode) =>
          episode.travel ? lineFeature(episode.path, { travel: episode.travel }) : [],
        ) ?? [],
      ),
    [day],
  );
  const bounds = useMemo(() => day && boundsOf(day.minutes.lat, day.minutes.lon), [day]);
  useFitMap(bounds && !faint ? widen(bounds, MARGIN_METRES) : undefined);
  if (!day?.episodes.length) return null;
  const minute = bisectCenter(day.minutes.time, time);
  const here = { lat: day.minutes.lat[minute], lon: day.minutes.lon[minute] };
  const paint = { 'line-color': palette.soft, 'line-width': faint ? 1.5 : 3.5 };
  return (
    <>
      <MapLayer
        id="lifelog-trips"
        level="line"
        data={trips}
        layers={[
          { type: 'line', filter: ['!=', 'travel', 'vehicle'], layout: { 'line-join': 'round' }, paint },
          {
            type: 'line',
            filter: ['==', 'travel', 'vehicle'],
            paint: { ...paint, 'line-width': paint['line-width'] * 0.6, 'line-dasharray': [2, 2] },
          },
        ]}
      />
      {!faint && <Places {...day} />}
      {!faint && Math.abs(day.minutes.time[minute] - time) <= MINUTE && (
        <MapMarker at={here}>
          <span className="person-now" />
        </MapMarker>
      )}
      {!faint && !phone && (
        <MapLegend>
          <ColourKey items={key} />
        </MapLegend>
      )}
    </>
  );
}
