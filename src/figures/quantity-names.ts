import { AIR_LABELS } from '../core/measures';
import type { Words } from '../core/messages';
import { QUANTITY_NAMES } from '../formats';
import { quantityText } from './quantity-text';

const FORMULAE = {
  ...Object.fromEntries(QUANTITY_NAMES.map((name) => [name, name.toUpperCase()])),
  ...AIR_LABELS,
  so2: 'SO₂',
  co2: 'CO₂',
  ch4: 'CH₄',
};

const NAMES = new Map<string, Words>([
  ...Object.entries(FORMULAE).map(([name, formula]) => [name, { en: formula, ja: formula }] as const),
  ...Object.entries(quantityText),
]);

/** Words a measured column. One that was kept under its own name keeps it. */
export const quantityName = (name: string): Words => NAMES.get(name) ?? { en: name, ja: name };
