import { useMemo } from 'react';
import type { Look } from '../../figures/figure';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { useFormat } from '../ui/format';
import { usePalette } from './colours';

export function useLook(): Look {
  const [language, palette, format, t] = [useLanguage(), usePalette(), useFormat(), useText()];
  const { zone } = useStudy();
  return useMemo(() => ({ language, zone, palette, format, t }), [language, zone, palette, format, t]);
}
