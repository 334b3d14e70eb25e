// What is known of a quantity's unit when nothing in the file names it.
import { max, median } from 'd3';
import type { Unit } from './units';
import { isGas, unitsOf } from './vocabulary';

interface Levels {
  middle: number;
  top: number;
  /** No value has a fraction. */
  whole: boolean;
}

function levelsOf(values: Float64Array): Levels {
  const some: number[] = [];
  for (let row = 0; row < values.length && some.length < 1000; row++) if (values[row]) some.push(values[row]);
  const middle = median(some) ?? 0;
  // Only a column that looks tiny is worth a whole pass.
  return { middle, top: middle < 1 ? (max(values) ?? 0) : Infinity, whole: some.every(Number.isInteger) };
}

const those = (fits: Partial<Record<Unit, boolean>>): Unit[] =>
  (Object.keys(fits) as Unit[]).filter((unit) => fits[unit]);

/** The units in which people write a quantity without saying so, and in which its values would be those of air. */
export function unitsThatFit(role: string, values: Float64Array): Unit[] {
  const { middle, top, whole } = levelsOf(values);
  const [kept] = unitsOf(role);
  if (middle === 0) return [kept];
  if (isGas(role)) return Math.abs(middle) < 0.15 && top <= 0.5 ? ['ppm'] : ['ppb', 'µg/m³'];
  if (role === 'co') return ['ppm', 'mg/m³', 'ppb', 'µg/m³'];
  if (role === 'bc') return those({ 'µg/m³': middle <= 200, 'ng/m³': middle > 30 });
  if (role === 'pressure')
    return those({ hPa: middle > 300 && middle < 1200, Pa: middle > 3e4, kPa: middle < 120 });
  if (role === 'temperature') {
    const tenths = whole && middle > 120 && middle < 500;
    const fahrenheit = middle > 35 && middle <= 120;
    return those({ '°C': middle <= 55, '°F': fahrenheit, K: middle > 240 && middle < 330, '0.1 °C': tenths });
  }
  return kept === 'µg/m³' && Math.abs(middle) < 0.3 ? [kept, 'mg/m³'] : [kept];
}
