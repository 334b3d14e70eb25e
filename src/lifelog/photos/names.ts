import { group } from 'd3';

/** Without its folder, its extension or its letter case. */
const stemOf = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/^.*[/\\]/, '')
    .replace(/\.[a-z]{3,4}$/, '')
    .trim();

/** Finds a photo by the name that a table gives it: exactly, or else loosely where only one photo fits. */
export function finderByName<Named extends { name: string }>(
  photos: readonly Named[],
): (name: string) => Named | undefined {
  const exact = group(photos, ({ name }) => name);
  const loose = group(photos, ({ name }) => stemOf(name));
  return (name) => {
    const fitting = exact.get(name.replaceAll('\\', '/')) ?? loose.get(stemOf(name));
    return fitting?.length === 1 ? fitting[0] : undefined;
  };
}
