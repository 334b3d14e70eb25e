import { kml } from '@tmcw/togeojson';
import type { Sheet } from '../table/sheet';
import { featureSheets } from './geojson';
import { parseXml } from './xml';

export function read(name: string, content: string): Sheet[] {
  return featureSheets(name, 'KML', kml(parseXml(content)).features);
}
