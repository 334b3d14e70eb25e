// A land-use regression with fixed coefficients, in the manner of Beelen et al. (2013). The constants were
// estimated from NO₂ measured in Dublin and Brussels together, and rounded: see docs/street-model.md.
import { POLLUTANT_TABLE, type Pollutant } from '../../core/pollutants';
import type { StreetContext } from '../../core/streets';
import type { AirQueries } from '../estimate';

/** What one unit of traffic adds at each range. */
const [KERB, NEAR, BLOCK] = [0.4, 0.4, 0.04];

/** Queues at a junction of main roads add this share, which falls away over `QUEUE_METRES`. */
const [QUEUE, QUEUE_METRES] = [0.4, 40];

/** The kerb's part is halved in the open, and grows by this much with the canyon. */
const [OPEN, CANYON] = [0.5, 1.5];

/** Exhaust stays in a tunnel, so that even a quiet one is like a main road. */
const [TUNNEL, TUNNEL_TRAFFIC] = [1.5, 3];

/** More exhaust finds less ozone to make NO₂ with, so the share levels off here. */
const MOST = 3;

/** The logarithm of a district's NO₂ rises by so much with its traffic and its built-on share. */
const [DISTRICT_TRAFFIC, DISTRICT_COVER] = [0.015, 1.5];

/** Where nothing says what a street is like, it counts as fairly busy, so that it never looks clean. */
export const UNKNOWN_STREET = 0.6;

export const queueAt = (streets: StreetContext, row: number): number =>
  Math.exp(-streets.junctionMetres[row] / QUEUE_METRES);

/** How many times the kerb's exhaust is held by walls; 1 where that is not known. */
export const trappingAt = (streets: StreetContext, row: number): number =>
  OPEN + CANYON * streets.canyon[row] || 1;

/** How much of the roadside excess a place gets: about 0 on a quiet street and 1 on a main road; NaN if unknown. */
export function roadShareAt(streets: StreetContext, row: number): number {
  if (Number.isNaN(streets.roadClass[row])) return NaN;
  const close = KERB * streets.kerbTraffic[row] * trappingAt(streets, row) + NEAR * streets.nearTraffic[row];
  const enclosed = streets.tunnel[row] * (TUNNEL + TUNNEL_TRAFFIC * streets.ownTraffic[row]);
  const exhaust = close * (1 + QUEUE * queueAt(streets, row)) + BLOCK * streets.blockTraffic[row] + enclosed;
  return exhaust / (1 + exhaust / MOST);
}

/** The logarithm of NO₂ away from main roads, but for a constant that only stations or a survey can give. */
export const districtAt = (streets: StreetContext, row: number): number =>
  DISTRICT_TRAFFIC * streets.districtTraffic[row] +
  DISTRICT_COVER * Math.max(streets.cover[row], streets.impliedCover[row]);

/** How strongly a pollutant follows NO₂'s pattern. Over a district, none is much more uneven. */
export const likenessToNo2 = (pollutant: Pollutant): number =>
  Math.min(1.5, POLLUTANT_TABLE[pollutant].trafficShare / POLLUTANT_TABLE.no2.trafficShare);

/** What a query says of itself comes before what the streets say. */
export function roadShares({ time, roadside, streets }: AirQueries): Float32Array {
  return new Float32Array(time.length).map((_, row) => {
    if (roadside && !Number.isNaN(roadside[row])) return roadside[row];
    return streets ? roadShareAt(streets, row) : NaN;
  });
}
