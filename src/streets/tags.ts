import type { Words } from '../core/messages';
import type { Place, RoadClass, StreetLine } from '../core/streets';
import { standingOf, type MapPlace } from './search/place';

/** OpenStreetMap's tags. Tiles and GeoJSON are put into these terms, so that the rules are written once. */
export type Tags = Record<string, string | number | boolean | null | undefined>;

export type Way = Omit<StreetLine, 'points'>;

type Defaults = [roadClass: RoadClass, foot: boolean, bicycle: boolean];

const HIGHWAYS = new Map<string, Defaults>([
  ['motorway', ['motorway', false, false]],
  ['trunk', ['trunk', true, true]],
  ['primary', ['primary', true, true]],
  ['secondary', ['secondary', true, true]],
  ['tertiary', ['tertiary', true, true]],
  ['minor', ['minor', true, true]],
  ['residential', ['minor', true, true]],
  ['unclassified', ['minor', true, true]],
  ['living_street', ['minor', true, true]],
  ['road', ['minor', true, true]],
  ['service', ['service', true, true]],
  ['busway', ['service', false, false]],
  ['track', ['path', true, true]],
  ['path', ['path', true, true]],
  ['cycleway', ['path', true, true]],
  ['footway', ['path', true, false]],
  ['pedestrian', ['path', true, false]],
  ['bridleway', ['path', true, false]],
  ['corridor', ['path', true, false]],
  ['elevator', ['path', true, false]],
  ['pier', ['path', true, false]],
  ['steps', ['steps', true, false]],
]);

const OPEN = new Set<unknown>(['yes', 'designated', 'permissive', 'destination', 'official', true]);
/** A way for customers, deliveries or holders of a permit is no way through for everybody else. */
const CLOSED = new Set<unknown>([
  ...'no private military use_sidepath dismount permit delivery emergency customers residents'.split(' '),
  false,
]);
const OFF = new Set<unknown>([undefined, null, '', 'no', 'false', 'F', '0', 0, false]);
const FORWARDS = new Set<unknown>(['yes', 'true', 'F', '1', 1, true]);
const BACKWARDS = new Set<unknown>(['-1', 'reverse', 'T', -1]);

const isSet = (value: Tags[string]): boolean => !OFF.has(value);
const allowed = (value: Tags[string], otherwise: boolean): boolean =>
  OPEN.has(value) || (otherwise && !CLOSED.has(value));

export function namesOf(tags: Tags): Words | undefined {
  const local = tags.name || tags['name:ja'] || tags['name:en'] || tags['name:latin'];
  if (!local) return undefined;
  return {
    en: String(tags['name:en'] || tags['name:ja_rm'] || tags['name:ja-Latn'] || tags['name:latin'] || local),
    ja: String(tags['name:ja'] || local),
  };
}

/** 1 where cycling must follow the order of the points, -1 where it must go against it, and otherwise 0. */
export function directionOf(tags: Tags): number {
  const lanes = [tags.cycleway, tags['cycleway:left'], tags['cycleway:right']];
  if (lanes.some((lane) => typeof lane === 'string' && lane.startsWith('opposite'))) return 0;
  const oneWay = tags['oneway:bicycle'] ?? tags.oneway ?? tags.junction === 'roundabout';
  return FORWARDS.has(oneWay) ? 1 : BACKWARDS.has(oneWay) ? -1 : 0;
}

const storeyOf = (tags: Tags): number => Number(tags.layer) || Math.min(0, Number(tags.level) || 0);

function structureOf(tags: Tags): Way['structure'] {
  if (isSet(tags.bridge)) return 'bridge';
  return isSet(tags.tunnel) || (isSet(tags.indoor) && storeyOf(tags) < 0) ? 'tunnel' : undefined;
}

const MOST_LANES = 12;

/** A merged way lists several counts, of which the first is taken. */
function lanesOf({ lanes }: Tags): number | undefined {
  const count = Number(/\d+/.exec(String(lanes))?.[0]);
  return count > 0 ? Math.min(count, MOST_LANES) : undefined;
}

/** Lines that cross meet only where this number agrees. */
export function levelOf(tags: Tags): number {
  return 3 * storeyOf(tags) + [undefined, 'bridge', 'tunnel'].indexOf(structureOf(tags));
}

/** The ramps and aisles of an underground car park, which maps seldom mark as closed. */
const isGarage = (tags: Tags): boolean =>
  (tags.service === 'driveway' || tags.service === 'parking_aisle') &&
  structureOf(tags) === 'tunnel' &&
  tags.tunnel !== 'building_passage';

export const isBuilding = (tags: Tags): boolean => isSet(tags.building) || tags.fclass === 'building';

/** Undefined for what is no street: a railway, a platform, a road being built. */
export function wayOf(tags: Tags): Way | undefined {
  const defaults = HIGHWAYS.get(String(tags.highway).replace('_link', ''));
  if (!defaults) return undefined;
  const [roadClass, foot, bicycle] = defaults;
  const open = !CLOSED.has(tags.access) && !isSet(tags.motorroad) && !isGarage(tags);
  return {
    roadClass,
    name: namesOf(tags),
    foot: allowed(tags.foot, foot && open),
    bicycle: roadClass !== 'steps' && allowed(tags.bicycle, allowed(tags.vehicle, true) && bicycle && open),
    oneWay: directionOf(tags) !== 0,
    structure: structureOf(tags),
    lanes: lanesOf(tags),
  };
}

/** A transportation feature of OpenMapTiles, in OpenStreetMap's terms. */
export function fromOpenMapTiles(properties: Tags): Tags {
  const { brunnel, oneway, layer, level, indoor, foot, bicycle, access, service } = properties;
  const highway = (properties.class === 'path' && properties.subclass) || properties.class;
  const [bridge, tunnel] = [brunnel === 'bridge', brunnel === 'tunnel'];
  return { highway, bridge, tunnel, oneway, layer, level, indoor, foot, bicycle, access, service };
}

export function placeOf(tags: Tags, kind: Place['kind'], [lon, lat]: readonly number[]): MapPlace[] {
  const name = namesOf(tags);
  const kana = tags['name:ja_kana'] || tags['name:ja-Hira'];
  return name ? [{ name, kind, lat, lon, ...standingOf(tags), ...(kana ? { kana: String(kana) } : {}) }] : [];
}
