import { PALETTES, type Palette } from '../../figures/palette';
import { useTheme } from '../state/preferences';

export type { Palette };

export const usePalette = (): Palette => PALETTES[useTheme()];
