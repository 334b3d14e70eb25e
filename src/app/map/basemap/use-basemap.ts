import type { StyleSpecification } from 'maplibre-gl';
import { useMemo } from 'react';
import { useTheme } from '../../state/preferences';
import { plainStyle } from './style';

/** The style for the open study. A new object reloads the whole map, so it must keep its identity. */
export function useBasemap(): StyleSpecification | undefined {
  const theme = useTheme();
  return useMemo(() => plainStyle(theme), [theme]);
}
