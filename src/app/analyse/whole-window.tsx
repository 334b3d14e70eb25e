import { Map, Maximize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { choiceParam } from '../state/param-kinds';
import { setParam, useOnStage, useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { IconButton } from '../ui/button';
import { analyseText as text } from './text';

const layoutParam = choiceParam('layout', ['auto', 'charts', 'map']);

/** Whether the charts cover the map. Until the user chooses, they do where it has nothing to show. */
export function useWholeWindow(mapSpeaks: boolean): boolean {
  const [layout] = useParam(layoutParam);
  const phone = useIsPhone();
  return !phone && (layout === 'auto' ? !mapSpeaks : layout === 'charts');
}

/** The style sheet widens the panel for as long as it holds this button's mark. A phone has its sheet instead. */
export function WholeWindowButton({ wide }: { wide: boolean }): ReactNode {
  const t = useText();
  const onStage = useOnStage();
  if (useIsPhone()) return null;
  return (
    <IconButton
      className="button widen"
      data-whole-window={(wide && onStage) || undefined}
      icon={wide ? Map : Maximize2}
      label={t(wide ? text.showMap : text.wholeWindow)}
      onClick={() => setParam(layoutParam, wide ? 'map' : 'charts')}
    />
  );
}
