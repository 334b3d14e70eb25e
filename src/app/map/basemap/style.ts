import type { StyleSpecification } from 'maplibre-gl';
import type { Theme } from '../../state/preferences';

export function plainStyle(theme: Theme): StyleSpecification {
  const ground = theme === 'dark' ? '#1b2023' : '#f1efe9';
  return {
    version: 8,
    sources: {},
    layers: [{ id: 'ground', type: 'background', paint: { 'background-color': ground } }],
  };
}
