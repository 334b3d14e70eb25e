import { plainName } from '../table/heading';
import type { Sheet } from '../table/sheet';
import { rewritten, type Rewrite } from './reshape';

/** A channel's name ends in what it measures, as in AirBeam2-PM2.5; -F and -C are temperatures. */
function parameterOf(sensor: string): string {
  const suffix = sensor.replace(/^.*-/, '');
  return /^[FC]$/i.test(suffix) ? 'temperature' : suffix;
}

/** Each session of an export has its own rows of sensors and units above its own header. */
function sessionRewrite(): Rewrite {
  const above = new Map<string, string[]>();
  let label = '';
  let header: string[] = [];
  return (cells) => {
    const first = cells.find(Boolean);
    if (!first) return [];
    if (label) above.set(label, cells);
    const wasLabelled = !!label;
    label = /^(?:sensor|measurement)_/i.test(first) ? plainName(first) : '';
    if (label || wasLabelled) return [];
    if (cells.some((cell) => /^session_name$/i.test(cell))) {
      header = cells.map(plainName);
      return [];
    }
    const keys = ['timestamp', 'sessionname', 'latitude', 'longitude'].map(
      (name) => cells[header.indexOf(name)] ?? '',
    );
    return cells.flatMap((value, column) => {
      if (!value || !header[column]?.endsWith('measurementvalue')) return [];
      const [sensor, unit] = ['sensorname', 'measurementunits'].map(
        (name) => above.get(name)?.[column] ?? '',
      );
      return [[...keys, parameterOf(sensor), unit, value]];
    });
  };
}

export const sessionsAsRows = (sheet: Sheet): Sheet =>
  rewritten(sheet, ['time', 'trace', 'lat', 'lon', 'parameter', 'unit', 'value'], sessionRewrite);
