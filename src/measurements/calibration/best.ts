import type { Calibration, CalibrationMethod, Edit, Measurements } from '../../core/measurements';
import { AIR_LABELS } from '../../core/measures';
import { messages, note, type Note } from '../../core/messages';
import type { Pollutant } from '../../core/pollutants';
import { readingsOf } from '../readings';
import { cameCalibrated } from '../sensors';
import { calibrationOffers } from './offers';
import { calibrationNote } from './text';

const text = messages('calibration.best', {
  said: { en: '{sensor}, {pollutant}. {what}', ja: '{sensor}・{pollutant}。{what}' },
  asRead: {
    en: 'Nothing to calibrate it by, so it stays as read.',
    ja: '校正の根拠がないため、測定値のままです。',
  },
});

export interface CalibrationWishes {
  /** The station that sensors without positions stood beside. */
  station?: string;
  factor?: Partial<Record<Pollutant, Pick<Calibration, 'slope' | 'intercept'>>>;
  published?: 'purpleair';
}

export type Calibrating = Extract<Edit, { kind: 'calibrate' }>;

/** An edit for one sensor and pollutant, without its calibration where there is nothing to go by. */
type CalibrationChoice = Omit<Calibrating, 'calibration'> & Partial<Calibrating>;

/** What the user asks for comes first, then a fit against a station, and then what the study holds already. */
export function bestCalibrations(
  measurements: Measurements,
  { station, factor, published }: CalibrationWishes = {},
): CalibrationChoice[] {
  const methods: CalibrationMethod[] = [
    'factor',
    ...(published ? (['published'] as const) : []),
    'colocation',
    'passes',
  ];
  return readingsOf(measurements).sensors.flatMap(({ id: sensor, pollutants, calibrations }) =>
    pollutants.map((pollutant) => {
      const offers = calibrationOffers(measurements, {
        sensor,
        pollutant,
        station,
        typed: factor?.[pollutant],
      });
      const [chosen] = methods.flatMap((method) =>
        offers.filter(({ calibration }) => calibration.method === method),
      );
      return {
        kind: 'calibrate' as const,
        sensor,
        pollutant,
        calibration: chosen?.calibration ?? calibrations[pollutant],
      };
    }),
  );
}

export const calibrationNotes = (choices: readonly CalibrationChoice[]): Note[] =>
  choices.map(({ sensor, pollutant, calibration }) =>
    note(text.said, {
      sensor,
      pollutant: AIR_LABELS[pollutant],
      what: calibration ? calibrationNote(calibration, pollutant) : text.asRead,
    }),
  );

/** For sensors that are not calibrated yet, the co-locations that lower the error. */
export function unusedColocations(measurements: Measurements): Calibrating[] {
  return readingsOf(measurements).sensors.flatMap((sensor) =>
    sensor.pollutants
      .filter((pollutant) => !sensor.calibrations[pollutant] && !cameCalibrated(sensor, pollutant))
      .flatMap((pollutant) =>
        calibrationOffers(measurements, { sensor: sensor.id, pollutant })
          .filter(
            ({ calibration: { method, fit } }) => method === 'colocation' && fit!.rmseAfter < fit!.rmseBefore,
          )
          .map(({ calibration }) => ({
            kind: 'calibrate' as const,
            sensor: sensor.id,
            pollutant,
            calibration,
          })),
      ),
  );
}
