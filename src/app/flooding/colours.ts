import { useTheme, type Theme } from '../state/preferences';

/** Closed and suspected differ in lightness and in line as well as in hue. */
export interface FloodColours {
  closed: string;
  suspected: string;
  quiet: string;
}

const COLOURS: Record<Theme, FloodColours> = {
  light: { closed: '#1f5fc4', suspected: '#c97a0a', quiet: '#8f8c84' },
  dark: { closed: '#6ba8ff', suspected: '#f0b455', quiet: '#6f7a7f' },
};

export const useFloodColours = (): FloodColours => COLOURS[useTheme()];

/** Over a satellite image, which looks the same in both themes. */
export const MASK_COLOURS = { flood: '#2ec5ff', permanent: '#23409a', dry: '#ffb02e', gained: '#f04fd8' };
