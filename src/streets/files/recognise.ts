const HEAD_BYTES = 2 ** 18;

/** Untagged lines are a street map, and not a few courses, from this many on. */
const MANY_LINES = 30;

const headOf = (file: Blob): Promise<string> => file.slice(0, HEAD_BYTES).text();

function formatOfHead(head: string): 'pmtiles' | 'osm' | 'geojson' | undefined {
  if (head.startsWith('PMTiles')) return 'pmtiles';
  if (head.slice(0, 32).includes('OSMHeader')) return 'osm';
  return /^\s*\{/.test(head) && /"(features|geometry|coordinates)"\s*:/.test(head) ? 'geojson' : undefined;
}

export async function streetFormatOf(file: Blob): Promise<ReturnType<typeof formatOfHead>> {
  return formatOfHead(await headOf(file));
}

/** Whether a file among others is a street map. GeoJSON may just as well be a trace or a course. */
export async function isStreetFile(file: Blob): Promise<boolean> {
  const head = await headOf(file);
  const format = formatOfHead(head);
  if (format !== 'geojson') return format !== undefined;
  const lines = head.match(/LineString"/g)?.length ?? 0;
  if (/"(highway|fclass)"\s*:/i.test(head)) return true;
  if (/"(coordTimes|times?|timestamps?)"\s*:/i.test(head)) return false;
  return lines >= MANY_LINES || (lines > 0 && /"class"\s*:\s*"(minor|primary|residential|path)"/.test(head));
}
