import FitParser from 'fit-file-parser';
import { sheetOfRecords } from '../table/records';
import type { Sheet } from '../table/sheet';

export async function read(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  const parser = new FitParser({
    mode: 'list',
    speedUnit: 'm/s',
    lengthUnit: 'm',
    temperatureUnit: 'celsius',
  });
  const { records = [] } = await parser.parseAsync(new Uint8Array(bytes).buffer);
  const fixes = records.map((record) => ({
    time: record.timestamp,
    lat: record.position_lat,
    lon: record.position_long,
    altitude: record.enhanced_altitude ?? record.altitude,
    speed: record.enhanced_speed ?? record.speed,
    heart_rate: record.heart_rate,
    cadence: record.cadence,
    // A watch is warmed by the wrist, so this is not the air's temperature.
    'internal temperature (°C)': record.temperature,
  }));
  return [sheetOfRecords({ name, format: 'FIT', conventions: { kind: 'traces' } }, fixes)];
}
