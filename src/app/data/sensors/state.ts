import type { Edit } from '../../../core/measurements';
import type { Note } from '../../../core/messages';
import type { Pollutant } from '../../../core/pollutants';
import { CALIBRATION_NAMES, cameCalibrated, type Sensor } from '../../../measurements';
import { sensorText as text } from './text';

/** How a sensor's readings of a pollutant are calibrated, if they are. */
export function calibratedBy(sensor: Sensor, pollutant: Pollutant): Note | undefined {
  const method = sensor.calibrations[pollutant]?.method;
  if (method) return CALIBRATION_NAMES[method];
  return cameCalibrated(sensor, pollutant) ? text.beforeImport : undefined;
}

export const removalOf = ({ id, traces }: Sensor): Edit => ({
  kind: 'remove',
  what: 'trace',
  ids: traces.map((trace) => trace.id),
  sensor: id,
});
