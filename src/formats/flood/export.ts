import type { Scene } from '../../core/flood';
import { isoTime } from '../../core/time';
import { UNSEEN, type FloodedArea } from '../../flood';
import { writeTiff } from './write-tiff';

/** What a reader of an export must know about it. */
interface Provenance {
  /** Whether permanent water was told from the flood. */
  separated: boolean;
  simulated?: boolean;
}

export function maskAsGeoTiff({ grid }: Scene, mask: Uint8Array, { separated, simulated }: Provenance): Blob {
  const key = separated ? '0 dry, 1 flood, 2 permanent water' : '0 dry, 1 water';
  const description = `${simulated ? 'SIMULATED. ' : ''}Kazemichi water mask, not an official warning: ${key}`;
  return writeTiff({ grid, values: mask, noData: UNSEEN, description });
}

export function areasAsFile(
  { name, time }: Scene,
  areas: readonly FloodedArea[],
  provenance: Provenance,
): Blob {
  const properties = {
    scene: name,
    kind: provenance.separated ? 'flood' : 'water',
    time: time === undefined ? undefined : isoTime(time),
    simulated: provenance.simulated || undefined,
  };
  const features = areas.map(({ rings, squareMetres }) => ({
    type: 'Feature',
    properties: { ...properties, area_m2: Math.round(squareMetres) },
    geometry: { type: 'Polygon', coordinates: rings },
  }));
  return new Blob([JSON.stringify({ type: 'FeatureCollection', features })], {
    type: 'application/geo+json',
  });
}
