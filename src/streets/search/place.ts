import type { Words } from '../../core/messages';
import type { Place } from '../../core/streets';

/** A place with what its map says beyond the name. */
export interface MapPlace extends Place {
  /** How many languages name it, which follows how well known it is. */
  languages?: number;
  /** How it shows from the street: as something that nobody misses, or not at all. */
  sight?: 'plain' | 'hidden';
}

/** What has a front and a large sign of its own. Bars and clinics are as often upstairs. */
const PLAIN_TO_SEE = new Set<unknown>([
  'bank',
  'convenience',
  'department_store',
  'fast_food',
  'fire_station',
  'fuel',
  'hospital',
  'hotel',
  'library',
  'museum',
  'place_of_worship',
  'police',
  'post_office',
  'school',
  'supermarket',
  'theatre',
]);

/** From the tags of OpenStreetMap or of OpenMapTiles. */
export function standingOf(tags: Record<string, unknown>): Pick<MapPlace, 'languages' | 'sight'> {
  const kinds = [
    tags.amenity,
    tags.shop,
    tags.tourism,
    tags.subclass,
    tags.class === 'place_of_worship' && tags.class,
  ];
  const hidden = Number(tags.level) || Number(tags.layer) < 0 || Number(tags.indoor);
  return {
    languages: Object.keys(tags).filter((key) => /^name:[a-z]{2,3}$/.test(key)).length,
    sight: hidden ? 'hidden' : kinds.some((kind) => PLAIN_TO_SEE.has(kind)) ? 'plain' : undefined,
  };
}

/** Maps mostly name a station as its district, 上野, and people say 上野駅. */
export function spokenName({ name: { en, ja }, kind }: Place): Words {
  if (kind !== 'station') return { en, ja };
  const says = /駅$|station$/i;
  return { en: says.test(en) ? en : `${en} Station`, ja: says.test(ja) ? ja : `${ja}駅` };
}
