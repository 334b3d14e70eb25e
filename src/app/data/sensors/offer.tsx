import type { ReactNode } from 'react';
import type { Calibration } from '../../../core/measurements';
import { UNITS } from '../../../core/measures';
import { note } from '../../../core/messages';
import { someNames } from '../../../core/names';
import type { Pollutant } from '../../../core/pollutants';
import { decimalsFor } from '../../../core/precision';
import { stationName } from '../../../figures/names';
import { CALIBRATION_NAMES, equationOf, type CalibrationOffer } from '../../../measurements';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Callout } from '../../ui/callout';
import { Badge, Card, Stats } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { aboutMethod, sensorText as text } from './text';

interface OfferCardProps {
  offer: CalibrationOffer;
  inUse: boolean;
  selected: boolean;
  onSelect: () => void;
}

export function OfferCard({
  offer: {
    calibration: { method, fit },
    stations,
  },
  inUse,
  ...choice
}: OfferCardProps): ReactNode {
  const [t, format, { sites }] = [useText(), useFormat(), useStudy().stations];
  const names = stations.map((name) => {
    const site = sites.find((own) => own.name === name);
    return site ? t(stationName(site)) : name;
  });
  return (
    <Card {...choice}>
      <span className="row spread">
        <b>
          {t(CALIBRATION_NAMES[method])} {inUse && <Badge tone="good">{t(text.inUse)}</Badge>}
        </b>
        {fit && <span className="soft figures">RMSE {format.amount(fit.rmseAfter)}</span>}
      </span>
      <span className="soft">{t(note(aboutMethod[method], { stations: someNames(names) }))}</span>
    </Card>
  );
}

/** A line may break before a term, and not inside it. */
const unbroken = (equation: string): string => equation.replaceAll(/ (?![+−][^()]*(?:\(|$))/g, '\u00A0');

/** A calibration's equation, and how well and over what range it agrees with the reference. */
export function FitFigures({
  calibration,
  pollutant,
}: {
  calibration: Calibration;
  pollutant: Pollutant;
}): ReactNode {
  const [t, format] = [useText(), useFormat()];
  const { method, slope, intercept, fit } = calibration;
  const unit = UNITS[pollutant];
  const terms = [
    { label: t(text.slope), value: format.number(slope, decimalsFor(slope, 3)) },
    { label: t(text.intercept), value: format.amount(intercept), unit },
  ];
  const errors = fit
    ? (['rmseBefore', 'rmseAfter'] as const).map((key) => ({
        label: t(text[key]),
        value: format.amount(fit[key]),
        unit,
      }))
    : [];
  const wasFitted = method === 'colocation' || method === 'passes';
  return (
    <>
      <div className="fit-stats">
        <Stats stats={[...(method === 'factor' ? [] : terms), ...errors]} />
      </div>
      <p className="equation">
        {t(note(text.equation, { equation: unbroken(equationOf(calibration, pollutant)) }))}
      </p>
      {calibration.drift && <p className="soft">{t(text.drift)}</p>}
      {fit && (
        <p className="soft">
          {t(
            note(text.covers, {
              hours: fit.hours,
              days: fit.days,
              least: format.level(pollutant, fit.range[0]),
              most: format.air(pollutant, fit.range[1]),
            }),
          )}{' '}
          {wasFitted && t(fit.heldOut ? text.heldOut : text.notHeldOut)}
        </p>
      )}
      {fit && fit.rmseAfter > fit.rmseBefore && <Callout tone="warn">{t(text.worse)}</Callout>}
    </>
  );
}
