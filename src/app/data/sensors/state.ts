import type { Edit } from '../../../core/measurements';
import type { Note } from '../../../core/messages';
import type { Pollutant } from '../../../core/pollutants';
import { CALIBRATION_NAMES, type Sensor } from '../../../measurements';
import { sensorText as text } from './text';

/** How a sensor's readings of a pollutant are calibrated, if they are. */
export function calibratedBy({ calibrations, traces }: Sensor, pollutant: Pollutant): Note | undefined {
  const method = calibrations[pollutant]?.method;
  if (method) return CALIBRATION_NAMES[method];
  return traces.every(({ calibrated }) => calibrated?.includes(pollutant)) ? text.beforeImport : undefined;
}

export const removalOf = ({ id, traces }: Sensor): Edit => ({
  kind: 'remove',
  what: 'trace',
  ids: traces.map((trace) => trace.id),
  sensor: id,
});
