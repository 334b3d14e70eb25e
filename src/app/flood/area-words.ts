import type { Format } from '../ui/format';

/** With its unit, which is the same in both languages. */
export function areaWords(format: Format, squareMetres: number): string {
  if (squareMetres < 1e5) return `${format.number(Math.round(squareMetres / 100) * 100)} m²`;
  return `${format.number(squareMetres / 1e6, squareMetres < 1e7 ? 2 : 0)} km²`;
}
