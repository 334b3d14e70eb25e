import { useCallback, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { say, type Language, type Note, type Params, type Words } from '../../core/messages';

export type Theme = 'light' | 'dark';

interface Preferences {
  language: Language;
  theme: Theme | 'system';
  /** They have closed the warning that the browser may clear their studies. */
  toldOfEviction?: boolean;
  /** The hours of the day between which they would travel. */
  travelHours?: [first: number, last: number];
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({ language: navigator.language.startsWith('ja') ? 'ja' : 'en', theme: 'system' }),
    {
      name: 'kazemichi.preferences',
    },
  ),
);

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (changed: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', changed);
      return () => media.removeEventListener('change', changed);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** The same breakpoint as the style sheets. */
export const PHONE = '(max-width: 760px)';

export const useIsPhone = (): boolean => useMediaQuery(PHONE);

export const useLanguage = (): Language => usePreferences((preferences) => preferences.language);

export function useTheme(): Theme {
  const chosen = usePreferences((preferences) => preferences.theme);
  const system = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return chosen === 'system' ? system : chosen;
}

/** Words a message, a note or a two-language name in the user's language. */
export type Translate = (words: Words | Note, params?: Params) => string;

export function useText(): Translate {
  const language = useLanguage();
  return useCallback(
    (words, params) => say({ code: '', ...words, ...(params && { params }) }, language),
    [language],
  );
}
