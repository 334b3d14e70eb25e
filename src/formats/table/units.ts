/** Spellings of each unit, after `unitNamed` has made them plain. */
const SPELLINGS = {
  'µg/m³': /^(?:[uμ]|mc|micro)(?:g|grams?)(?:\/|per)?(?:m-?3|cubicmet(?:er|re))(?:lc|stp|2[05]c)?$/,
  'mg/m³': /^(?:mg|milligrams?)(?:\/|per)?(?:m-?3|cubicmet(?:er|re))$/,
  'ng/m³': /^(?:ng|nanograms?)(?:\/|per)?(?:m-?3|cubicmet(?:er|re))$/,
  ppb: /^(?:ppb[vc]?|partsperbillion|nmol\/mol|nmolmol-1)$/,
  pphm: /^pphm$/,
  ppm: /^(?:ppm[vc]?|partspermillion|[uμ]mol\/mol|[uμ]molmol-1)$/,
  '°C': /^(?:°|deg|degrees?)?(?:c|celsius|centigrade)$/,
  '0.1 °C': /^(?:01°?c|tenths)$/,
  '°F': /^(?:°|deg|degrees?)?(?:f|fahrenheit)$/,
  K: /^(?:k|kelvin)$/,
  '%': /^(?:%|%rh|rh%|percent(?:relativehumidity)?|pct)$/,
  'm/s': /^(?:m\/s(?:ec)?|ms(?:-1)?|mps|met(?:er|re)s(?:per|\/)second)$/,
  'km/h': /^(?:km\/?hr?|kph|kmph|kmh-1)$/,
  mph: /^(?:mph|mi\/h|milesperhour)$/,
  kn: /^(?:kn|kts?|knots?)$/,
  '°': /^(?:°[ne]?|deg|degrees?(?:north|east|compass)?|decimaldegrees|dd|度)$/,
  '16 points': /^16(?:dir|方位|points)$/,
  semicircles: /^semicircles?$/,
  E7: /^e7$/,
  m: /^(?:m|met(?:er|re)s?)$/,
  ft: /^(?:ft|feet)$/,
  hPa: /^(?:hpa|mbar|mb|millibars?)$/,
  kPa: /^kpa$/,
  Pa: /^pa$/,
  bpm: /^bpm$/,
  index: /^(?:(?:us|epa|usepa|cn)?aqi(?:us|cn)?|index|idx|指数)$/,
  '/cm³': /^(?:particles?|counts?|pcs|pt|p|n|1|#|個)?(?:(?:\/|per)(?:cm3|cc|ml)|cm-3)$/,
  count: /^(?:particles?|counts?|pcs|#|個)(?:\/.*)?$/,
};

export type Unit = keyof typeof SPELLINGS;

export function unitNamed(written: string): Unit | undefined {
  const plain = written
    .replaceAll(/[˚º]/g, '°')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('−', '-')
    .replaceAll(/[\s_^.·()]/g, '');
  return (Object.keys(SPELLINGS) as Unit[]).find((unit) => SPELLINGS[unit].test(plain));
}

/** A value in the kept unit is `scale` times the written one, plus `shift`. */
export type Conversion = [scale: number, shift?: number];

/** The units that a quantity is written in. The first is the one it is kept in. */
export type Conversions = Partial<Record<Unit, Conversion>>;

export const DEGREES_PER_POINT = 22.5;

export const PARTICLES: Conversions = { 'µg/m³': [1], 'mg/m³': [1000], 'ng/m³': [1e-3] };
export const PARTICLE_COUNT: Conversions = { '/cm³': [1] };
export const SPEED: Conversions = { 'm/s': [1], 'km/h': [1 / 3.6], mph: [0.44704], kn: [1852 / 3600] };
export const LENGTH: Conversions = { m: [1], ft: [0.3048] };
export const COORDINATE: Conversions = { '°': [1], semicircles: [180 / 2 ** 31], E7: [1e-7] };
export const TRACE_GAS: Conversions = { ppm: [1], ppb: [1e-3] };

export function gas(microgramsPerPpb: number): Conversions {
  const byMass = 1 / microgramsPerPpb;
  return { ppb: [1], ppm: [1000], pphm: [10], 'µg/m³': [byMass], 'mg/m³': [1000 * byMass] };
}

export function convertAll(values: Float64Array, [scale, shift = 0]: Conversion): void {
  if (scale === 1 && shift === 0) return;
  for (let row = 0; row < values.length; row++) values[row] = values[row] * scale + shift;
}
