import { csvParseRows } from 'd3';
import { wholeText, type TextFile } from '../decode';
import { stemOf } from '../source';
import { sheetOf, type Sheet } from '../table/sheet';

const HEADER_LINES = 6;
const NO_ALTITUDE = '-777';

/** A file is one trajectory, in UTC, and the folder above `Trajectory` is its person. */
export async function read(file: TextFile): Promise<Sheet[]> {
  const { name } = file.source;
  const person = /([^/\\]+)[/\\]Trajectory[/\\]/i.exec(name)?.[1];
  const rows = csvParseRows(await wholeText(file))
    .slice(HEADER_LINES)
    .map(([lat, lon, , feet, , date, clock]) =>
      lat.trim()
        ? [`${date}T${clock}Z`, stemOf(name), person, lat, lon, feet === NO_ALTITUDE ? '' : feet]
        : [],
    );
  const header = ['time', 'trace', 'person', 'lat', 'lon', 'altitude (ft)'];
  return [
    sheetOf({ name, format: 'Geolife', conventions: { kind: 'traces' } }, [header, ...rows], HEADER_LINES),
  ];
}
