import type { ReactNode } from 'react';
import { AIR_LABELS, type AirMeasure } from '../../core/measures';
import { POLLUTANTS } from '../../core/pollutants';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { measureParam } from '../state/selection';
import { useStudy } from '../state/study';
import { Segmented } from './fields';
import { uiText } from './text';

/** The pollutants that the study measured, and the index if there are any. */
export function useMeasures(): AirMeasure[] {
  const { stations, traces } = useStudy();
  const measured = POLLUTANTS.filter((pollutant) => stations.values[pollutant] ?? traces.values[pollutant]);
  return measured.length ? [...measured, 'aqi'] : [];
}

/** The chosen pollutant or index, or else the first that the study measured. */
export function useMeasure(): AirMeasure {
  const [chosen] = useParam(measureParam);
  const measures = useMeasures();
  return measures.includes(chosen) ? chosen : (measures[0] ?? chosen);
}

export function MeasurePicker(): ReactNode {
  const t = useText();
  const [, choose] = useParam(measureParam);
  const measure = useMeasure();
  const options = useMeasures().map((value) => ({ value, label: AIR_LABELS[value] }));
  if (!options.length) return null;
  return (
    <Segmented hideLabel label={t(uiText.measure)} value={measure} onChange={choose} options={options} />
  );
}
