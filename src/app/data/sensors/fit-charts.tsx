import { useMemo, type ReactNode } from 'react';
import type { Pollutant } from '../../../core/pollutants';
import { calibrationOverTime, calibrationScatter, daysOfHours } from '../../../figures/calibration';
import type { CalibrationOffer } from '../../../measurements';
import { Chart } from '../../charts/chart';
import { FigureNotes } from '../../charts/figure-notes';
import { useLook } from '../../charts/use-look';

export function FitCharts({
  hours,
  pollutant,
}: {
  hours: CalibrationOffer['hours'];
  pollutant: Pollutant;
}): ReactNode {
  const look = useLook();
  const figures = useMemo(
    () => [calibrationScatter, calibrationOverTime].map((figure) => figure(hours, pollutant, look)),
    [hours, pollutant, look],
  );
  return (
    <FigureNotes value={{ days: daysOfHours(hours, look.zone) }}>
      {figures.map((figure) => (
        <Chart key={figure.name} {...figure} />
      ))}
    </FigureNotes>
  );
}
