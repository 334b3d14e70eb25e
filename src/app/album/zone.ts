import { zoneAt } from '../../formats';
import type { Study } from '../../core/study';

/** A study is in UTC only for want of a position, unless the user chose that. */
export const lacksZone = ({ zone, edits, imports }: Study): boolean =>
  zone === 'UTC' && !imports.length && !edits.some(({ kind }) => kind === 'zone');

/** Gives a study without a zone that of its first placed photo, in which the clocks of its photos are then read. */
export async function withZoneOfPhotos(study: Study): Promise<Study> {
  if (!lacksZone(study)) return study;
  const { photos, labels, contributions } = study.lifelog;
  const at =
    photos.map(({ id, position }) => labels[id]?.position ?? position).find(Boolean) ?? contributions.at(0);
  if (!at) return study;
  return { ...study, zone: await zoneAt(at.lat, at.lon) };
}
