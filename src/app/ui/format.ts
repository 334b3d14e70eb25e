import { useMemo } from 'react';
import { createFormat, type Format } from '../../figures/format';
import { useLanguage } from '../state/preferences';
import { useStudy } from '../state/study';

export { LOCALES, type Format } from '../../figures/format';

const formats = new Map<string, Format>();

export function useFormat(): Format {
  const language = useLanguage();
  const { zone } = useStudy();
  return useMemo(() => {
    // Making the formatters is slow enough to show when every row of a list asks for them.
    const key = `${language} ${zone}`;
    if (!formats.has(key)) formats.set(key, createFormat(language, zone));
    return formats.get(key)!;
  }, [language, zone]);
}
