import type { ReactNode } from 'react';
import { AIR_LABELS, airMeasuresIn, type AirMeasure } from '../../core/measures';
import { isPollutant, POLLUTANTS, type Pollutant } from '../../core/pollutants';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { measureParam } from '../state/selection';
import { useStudy } from '../state/study';
import { Segmented, Select } from './fields';
import { uiText } from './text';

/** More than this do not fit side by side on a phone. */
const MOST_SIDE_BY_SIDE = 5;

/** The pollutants that the study measured, and the index if any of them has one. */
export function useMeasures(): AirMeasure[] {
  const { stations, traces } = useStudy();
  return airMeasuresIn(stations, traces);
}

/** The chosen pollutant or index, or else the first that the study measured. */
export function useMeasure(): AirMeasure {
  const [chosen] = useParam(measureParam);
  const measures = useMeasures();
  return measures.includes(chosen) ? chosen : (measures[0] ?? chosen);
}

/** The same where only a pollutant will do: an index has no dose. */
export function usePollutant(): Pollutant {
  return [useMeasure(), ...useMeasures()].find(isPollutant) ?? POLLUTANTS[0];
}

/** Nothing where there is no choice. */
export function MeasurePicker({ pollutantsOnly }: { pollutantsOnly?: boolean }): ReactNode {
  const t = useText();
  const [, choose] = useParam(measureParam);
  const [measure, pollutant] = [useMeasure(), usePollutant()];
  const options = useMeasures()
    .filter((value) => !pollutantsOnly || isPollutant(value))
    .map((value) => ({ value, label: AIR_LABELS[value] }));
  if (options.length < 2) return null;
  const Picker = options.length > MOST_SIDE_BY_SIDE ? Select : Segmented;
  const value = pollutantsOnly ? pollutant : measure;
  return <Picker hideLabel label={t(uiText.measure)} value={value} onChange={choose} options={options} />;
}
