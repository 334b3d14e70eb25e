import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { Problem } from '../../core/problem';
import { sheetOf, type Sheet } from '../table/sheet';
import { text } from '../text';

const MOST_ROWS = 5_000_000;
const STEPS_PER_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

export async function read(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  if (metadata.num_rows > MOST_ROWS) throw new Problem(text.tooManyRows, { file: name, limit: MOST_ROWS });
  // The library gives every timestamp as a UTC date, but one that is not adjusted to UTC is a wall clock.
  const wallClocks = new Set(
    metadata.schema.flatMap(({ name: column, logical_type: type, converted_type: older }) =>
      (type?.type === 'TIMESTAMP' && !type.isAdjustedToUTC) || older === 'DATE' ? [column] : [],
    ),
  );
  const clocks = new Map(
    metadata.schema.flatMap(({ name: column, logical_type: type }) =>
      type?.type === 'TIME' ? [[column, STEPS_PER_MILLISECOND[type.unit]] as const] : [],
    ),
  );
  const records = await parquetReadObjects({ file, metadata, compressors });
  const header = Object.keys(records[0] ?? {});
  const rows = records.map((record) =>
    header.map((column) => {
      const value: unknown = record[column];
      const steps = clocks.get(column);
      if (steps && value !== null) return new Date(Number(value) / steps).toJSON()?.slice(11, -1);
      return value instanceof Date && wallClocks.has(column) ? value.toISOString().slice(0, -1) : value;
    }),
  );
  return [sheetOf({ name, format: 'Parquet' }, [header, ...rows], 0)];
}
