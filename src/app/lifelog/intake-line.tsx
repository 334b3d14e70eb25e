import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../core/measures';
import { doseUnit, type Pollutant } from '../../core/pollutants';
import { isPartial, type Intake } from '../../lifelog';
import { useText } from '../state/preferences';
import { useFormat } from '../ui/format';
import { lifelogText as text } from './text';

/** Nothing where the air is unknown. */
export function IntakeLine({ intake, pollutant }: { intake: Intake; pollutant: Pollutant }): ReactNode {
  const t = useText();
  const format = useFormat();
  if (Number.isNaN(intake.dose)) return null;
  const air = `${AIR_LABELS[pollutant]} ${format.air(pollutant, intake.concentration)}`;
  return (
    <span className="soft figures">
      {t(text.intake, { air, dose: format.amount(intake.dose), unit: doseUnit(pollutant) })}
      {isPartial(intake) && t(text.inKnown, { known: format.duration(intake.knownMinutes) })}
      {intake.outdoorEstimate && <em className="outdoor-estimate">{t(text.outdoorEstimate)}</em>}
    </span>
  );
}
