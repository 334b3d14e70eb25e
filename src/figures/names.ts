import type { Words } from '../core/messages';
import type { Station } from '../core/readings';
import type { Study } from '../core/study';

export const stationName = ({ name, englishName }: Station): Words => ({ en: englishName ?? name, ja: name });

/** A route of the study by its number and name; any other id is its own name. */
export function routeName({ routes }: Pick<Study, 'routes'>, id: string): Words {
  const name = routes.find((route) => route.id === id)?.name;
  return name ? { en: `${id} · ${name.en}`, ja: `${id} · ${name.ja}` } : { en: id, ja: id };
}
