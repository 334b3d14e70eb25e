import polyline from '@mapbox/polyline';
import type { LonLat } from '../../core/geo';
import type { Param } from '../state/params';

/** At least `least` points, to about a metre, as an encoded polyline. */
export function lineParam(name: string, least = 2): Param<LonLat[] | undefined> {
  return {
    name,
    read: (text = '') => {
      const line = polyline.decode(text).map(([lat, lon]): LonLat => [lon, lat]);
      const onEarth = line.every(([lon, lat]) => Math.abs(lon) <= 180 && Math.abs(lat) <= 90);
      return onEarth && line.length >= least ? line : undefined;
    },
    write: (line) => line && polyline.encode(line.map(([lon, lat]) => [lat, lon])),
  };
}
