/** Red, green and blue in linear light. */
export type Colour = [number, number, number];

/** A number from 0 up to 1 that depends only on its integer arguments. */
export function hash(a: number, b = 0, c = 0): number {
  let mixed =
    Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1) ^ Math.imul(c + 0x7f4a, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

export const fraction = (value: number): number => value - Math.floor(value);

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Smooth noise from 0 to 1, with about one bump in each unit square. */
export function mottle(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const top = hash(column, row) * (1 - across) + hash(column + 1, row) * across;
  const bottom = hash(column, row + 1) * (1 - across) + hash(column + 1, row + 1) * across;
  return top + (bottom - top) * ease(y - row);
}

export const shaded = (colour: Colour, times: number): Colour => [
  colour[0] * times,
  colour[1] * times,
  colour[2] * times,
];

export function blended(from: Colour, to: Colour, share: number): Colour {
  const rest = 1 - share;
  return [from[0] * rest + to[0] * share, from[1] * rest + to[1] * share, from[2] * rest + to[2] * share];
}

export const pick = <Item>(items: readonly Item[], chance: number): Item =>
  items[Math.floor(chance * items.length)];

/** The light that arrives along a ray, given as metres to the right and upwards for each metre ahead. */
export type View = (right: number, up: number) => Colour;
