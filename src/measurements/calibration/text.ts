import { format } from 'd3';
import type { Calibration, CalibrationMethod, Covariate } from '../../core/measurements';
import { AIR_LABELS, UNITS } from '../../core/measures';
import { messages, note, type Note } from '../../core/messages';
import { isPollutant, type Pollutant } from '../../core/pollutants';
import { HUMIDITY_CHANGE } from './covariates';

export const CALIBRATION_NAMES = messages<CalibrationMethod>('calibration.method', {
  colocation: { en: 'Co-location', ja: '並行測定' },
  passes: { en: 'Passes near stations', ja: '測定局付近の通過' },
  published: { en: 'US EPA correction for PurpleAir', ja: 'PurpleAir 用の米国 EPA 補正式' },
  factor: { en: 'Typed factor', ja: '入力した係数' },
});

const text = messages('calibration', {
  equation: { en: '{method}: {equation}.', ja: '{method}: {equation}。' },
  withFit: {
    en: '{equation} RMSE {before} → {after} {unit}{heldOut, select, true { on held-out days} other {}}, over {hours, plural, one {# hour} other {# hours}} of {days, plural, one {# day} other {# days}} at {least} to {most} {unit}.',
    ja: '{equation}RMSE は {before} → {after} {unit}{heldOut, select, true {（学習に使わなかった日で検証）} other {}}。{days, number} 日間の {hours, number} 時間分、濃度 {least}〜{most} {unit} の範囲です。',
  },
});

const SYMBOLS: Record<string, string> = { humidity: 'RH', temperature: 'T', [HUMIDITY_CHANGE]: 'ΔRH/h' };

const figure = format('.3~r');
const signed = (value: number): string => `${value < 0 ? '−' : '+'} ${figure(Math.abs(value))}`;

function termText({ column, slope, centre, scalesReading }: Covariate, reading: string): string {
  const symbol = isPollutant(column) ? AIR_LABELS[column] : (SYMBOLS[column] ?? column);
  return `${signed(slope)} × (${symbol} ${signed(-centre)})${scalesReading ? ` × ${reading}` : ''}`;
}

/** Such as `0.524 × PM2.5 + 1.44 − 0.0862 × (RH − 50)`. */
export function equationOf(
  { slope, intercept, covariates, drift }: Calibration,
  pollutant: Pollutant,
): string {
  const reading = AIR_LABELS[pollutant];
  const terms = covariates.map((covariate) => termText(covariate, reading));
  return [
    `${figure(slope)} × ${reading}`,
    ...(intercept ? [signed(intercept)] : []),
    ...terms,
    ...(drift ? ['+ drift(t)'] : []),
  ].join(' ');
}

export function calibrationNote(calibration: Calibration, pollutant: Pollutant): Note {
  const { method, fit } = calibration;
  const equation = note(text.equation, {
    method: CALIBRATION_NAMES[method],
    equation: equationOf(calibration, pollutant),
  });
  if (!fit) return equation;
  const [before, after, least, most] = [fit.rmseBefore, fit.rmseAfter, ...fit.range].map(figure);
  const { hours, days, heldOut } = fit;
  return note(text.withFit, {
    equation,
    before,
    after,
    least,
    most,
    hours,
    days,
    heldOut: `${heldOut}`,
    unit: UNITS[pollutant],
  });
}
