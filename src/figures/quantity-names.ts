import { AIR_LABELS } from '../core/measures';
import { messages, type Words } from '../core/messages';
import { QUANTITY_NAMES } from '../formats';

const quantityText = messages('quantities', {
  temperature: { en: 'Temperature', ja: '気温' },
  humidity: { en: 'Humidity', ja: '湿度' },
  wind_speed: { en: 'Wind speed', ja: '風速' },
  wind_direction: { en: 'Wind direction', ja: '風向' },
  pressure: { en: 'Pressure', ja: '気圧' },
  heart_rate: { en: 'Heart rate', ja: '心拍数' },
  altitude: { en: 'Altitude', ja: '標高' },
  accuracy: { en: 'GPS accuracy', ja: '測位精度' },
  speed: { en: 'Speed', ja: '速度' },
});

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
