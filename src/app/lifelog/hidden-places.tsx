import { geoCircle } from 'd3';
import { EyeOff } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { METRES_PER_DEGREE, type LonLat } from '../../core/geo';
import { HOME_SIGNS, type HiddenPlace } from '../../lifelog';
import { usePalette } from '../charts/colours';
import { collection, polygonFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { useText } from '../state/preferences';
import { signText } from './text';

const ringOf = ({ lat, lon, radiusMetres }: HiddenPlace): LonLat[][] =>
  geoCircle()
    .center([lon, lat])
    .radius(radiusMetres / METRES_PER_DEGREE)().coordinates as LonLat[][];

/** What the exports leave out: circles on the map, and why in the panel. */
export function HiddenPlaces({ places }: { places: HiddenPlace[] }): ReactNode {
  const t = useText();
  const { ink } = usePalette();
  const circles = useMemo(() => collection(places.map((place) => polygonFeature(ringOf(place)))), [places]);
  return (
    <>
      <MapLayer
        id="lifelog-hidden"
        level="line"
        data={circles}
        layers={[
          { type: 'fill', paint: { 'fill-color': ink, 'fill-opacity': 0.14 } },
          { type: 'line', paint: { 'line-color': ink, 'line-width': 1.25, 'line-dasharray': [3, 2] } },
        ]}
      />
      <ul className="hidden-places soft">
        {HOME_SIGNS.map((sign) => {
          const count = places.filter((place) => place.sign === sign).length;
          return (
            count > 0 && (
              <li key={sign}>
                <EyeOff /> {t(signText[sign], { count })}
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}
