import { stemOf } from '../source';

const ROLES = /(?<![a-z])(label(s|hand)?|masks?|truth|gt|seg|water|image|img|scene|s2(hand)?)(?![a-z])/g;

/** What a scene's name and its mask's have in common, as in `Spain_1_S2Hand` and `Spain_1_LabelHand`. */
const sharedPart = (stem: string): string =>
  stem
    .toLowerCase()
    .replaceAll(ROLES, '')
    .split(/[\s_.-]+/)
    .filter(Boolean)
    .join(' ');

/** Finds the one scene that a mask's name points to. */
export function sceneFinder(sceneNames: readonly string[]): (maskName: string) => string | undefined {
  const exact = new Set(sceneNames);
  const alike = new Map<string, string | undefined>();
  for (const name of sceneNames) alike.set(sharedPart(name), alike.has(sharedPart(name)) ? undefined : name);
  return (maskName) =>
    exact.has(stemOf(maskName)) ? stemOf(maskName) : alike.get(sharedPart(stemOf(maskName)));
}
