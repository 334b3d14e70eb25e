import type { ReactNode } from 'react';
import { useClock } from '../state/clock';
import { setParam, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Switch } from '../ui/fields';
import { floodAtParam, floodOnParam } from './params';
import { floodText as text } from './text';

/** Turns the demo's flood on at the clock's moment. Nothing in any other study. */
export function FloodSwitch(): ReactNode {
  const t = useText();
  const [clock] = useClock();
  const [on, setOn] = useParam(floodOnParam);
  if (useStudy().origin !== 'simulated') return null;
  const turn = (wanted: boolean): void => {
    setParam(floodAtParam, wanted ? clock : undefined);
    setOn(wanted);
  };
  return <Switch label={t(text.simulate)} value={on} onChange={turn} />;
}
