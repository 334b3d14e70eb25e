import type { Scaling } from '../../core/flood';
import { SCALINGS } from '../../flood';

export type Metadata = Record<string, unknown> | null;

/** What a file says of itself, apart from its pixels. */
export interface SceneLabels {
  name: string;
  bandNames: readonly string[];
  metadata?: Metadata;
}

/** `oli` is on Landsat 8 and 9. `tm` is the Thematic Mapper of Landsat 4 to 7, which has no coastal band first. */
export type Sensor = 'sentinel' | 'oli' | 'tm' | 'planet';

const IN_NAME: [Sensor, RegExp][] = [
  ['oli', /(?<![a-z\d])(L[CO]0?[89]|landsat[ _-]?[89]|L30)(?![a-z\d])/i],
  ['tm', /(?<![a-z\d])(L[TE]0?[457]|landsat[ _-]?[457])(?![a-z\d])/i],
  ['sentinel', /(?<![a-z\d])(S2[A-D]|S2(?=_SR|Hand)|sentinel[ _-]?2[a-d]?|MSIL[12][AC]|S30)(?![\d])/i],
  ['planet', /AnalyticMS|PlanetScope|RapidEye/i],
];

const valuesOf = (metadata: Metadata | undefined, keys: RegExp): string[] =>
  Object.entries(metadata ?? {}).flatMap(([key, value]) => (keys.test(key) ? String(value) : []));

/** The names of the product: in its metadata, and then of its file. */
const namesOf = ({ name, metadata }: SceneLabels): string[] => [
  ...valuesOf(metadata, /spacecraft|satellite|platform|product_(id|uri)/i),
  name,
];

/** By a band that only it has, or else by the product's name, or else by the bands that are missing. */
export function sensorOf(labels: SceneLabels): Sensor | undefined {
  const has = (band: string): boolean =>
    labels.bandNames.some((name) => new RegExp(`^${band}$`, 'i').test(name.trim()));
  if (has('B(8A|12)')) return 'sentinel';
  if (has('ST_B6|B6_VCID_[12]')) return 'tm';
  if (has('SR_B6|ST_B10')) return 'oli';
  for (const name of namesOf(labels)) {
    const named = IN_NAME.find(([, pattern]) => pattern.test(name));
    if (named) return named[0];
  }
  if (has('B10') && has('B11')) return 'oli';
  // Landsat writes B8 with no zero, and is never stacked with its panchromatic band but without B5.
  if (has('B08') || (has('B8') && !has('B5'))) return 'sentinel';
  if (has('B8') || !has('(SR_)?B0?5')) return undefined;
  return has('(SR_)?B0?1') && has('(SR_)?B0?7') && !has('B0?6') ? 'tm' : 'oli';
}

/** How the product stores reflectance as it is issued. Sentinel-2 has had an offset since processing baseline 4. */
export function statedScaling(labels: SceneLabels): Scaling | undefined {
  const { metadata, bandNames } = labels;
  const [offset] = valuesOf(metadata, /(BOA|RADIO)_ADD_OFFSET/i).map(Number);
  if (Number.isFinite(offset))
    return offset ? { scale: 1e-4, offset: offset / 1e4 } : SCALINGS.tenThousandths;
  const names = namesOf(labels).join(' ');
  const baseline = valuesOf(metadata, /PROCESSING_BASELINE/i)[0] ?? /_N(\d\d)\d\d_/.exec(names)?.[1];
  if (baseline) return Number(baseline) >= 4 ? SCALINGS.sentinel : SCALINGS.tenThousandths;
  const sensor = sensorOf(labels);
  if (sensor === 'planet' || /(?<![a-z])HLS(?![a-z])/i.test(names)) return SCALINGS.tenThousandths;
  if (/_L2S[PR]/.test(names) || bandNames.some((name) => /^SR_B/i.test(name))) return SCALINGS.landsat;
  // Only Landsat's level 1 has eleven bands, or one that is panchromatic.
  if (bandNames.length === 11 && sensor !== 'sentinel') return SCALINGS.landsatLevel1;
  const isLevel1 = /_L1(TP|GT|GS)/.test(names) || bandNames.includes('B8');
  return sensor === 'oli' && isLevel1 ? SCALINGS.landsatLevel1 : undefined;
}
