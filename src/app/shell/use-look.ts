import { useLayoutEffect } from 'react';
import { useLanguage, useTheme } from '../state/preferences';

/** Gives the page the user's language and theme. */
export function usePageLook(): void {
  const language = useLanguage();
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
}
