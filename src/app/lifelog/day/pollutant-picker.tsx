import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../../core/measures';
import { POLLUTANTS, type Pollutant } from '../../../core/pollutants';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { measureParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { Segmented } from '../../ui/fields';
import { uiText } from '../../ui/text';

/** An index has no dose, so it is not among the choices. */
export function PollutantPicker({ pollutant }: { pollutant: Pollutant }): ReactNode {
  const t = useText();
  const { stations, traces } = useStudy();
  const [, choose] = useParam(measureParam);
  const measured = POLLUTANTS.filter((own) => stations.values[own] ?? traces.values[own]);
  const options = measured.map((value) => ({ value, label: AIR_LABELS[value] }));
  return (
    options.length > 1 && (
      <Segmented hideLabel label={t(uiText.measure)} value={pollutant} onChange={choose} options={options} />
    )
  );
}
