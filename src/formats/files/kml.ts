import type { Progress } from '../../core/progress';
import type { TextFile } from '../decode';
import type { Sheet } from '../table/sheet';
import { tracksOrPoints, type Fix, type Track } from './tracks';
import { childText, elementsNamed, streamXml, type XmlElement } from './xml';

const textsOf = (parent: XmlElement, name: string): string[] =>
  elementsNamed(parent, name).map(({ text }) => text);

function positionOf(coordinates = ''): Fix {
  const [lon, lat, altitude] = coordinates.trim().split(/[\s,]+/);
  return { lat, lon, altitude };
}

/** A `gx:Track` lists its times, its positions and each further column side by side. */
function fixesOf(track: XmlElement): Fix[] {
  const times = textsOf(track, 'when');
  const columns = elementsNamed(track, 'SimpleArrayData').map(
    (list) => [list.attributes.name, textsOf(list, 'value')] as const,
  );
  return textsOf(track, 'coord').map((coordinates, at) => ({
    ...Object.fromEntries(columns.map(([name, values]) => [name, values[at]])),
    time: times[at],
    ...positionOf(coordinates),
  }));
}

function tracksOf(placemark: XmlElement): Track[] {
  const drawn = elementsNamed(placemark, 'LineString').flatMap((line) =>
    textsOf(line, 'coordinates').join(' ').trim().split(/\s+/).map(positionOf),
  );
  const fixes = [...elementsNamed(placemark, 'Track').flatMap(fixesOf), ...drawn];
  return fixes.length ? [{ name: childText(placemark, 'name'), fixes }] : [];
}

function pointsOf(placemark: XmlElement): Fix[] {
  const data = ['Data', 'SimpleData'].flatMap((tag) => elementsNamed(placemark, tag));
  return elementsNamed(placemark, 'Point').map((point) => ({
    name: childText(placemark, 'name'),
    time: [...textsOf(placemark, 'when'), ...textsOf(placemark, 'begin')].at(0),
    ...Object.fromEntries(data.map((item) => [item.attributes.name, childText(item, 'value') ?? item.text])),
    ...positionOf(childText(point, 'coordinates')),
  }));
}

export async function read(file: TextFile, progress: Progress): Promise<Sheet[]> {
  const [tracks, points]: [Track[], Fix[]] = [[], []];
  const take = (placemark: XmlElement): void => {
    tracks.push(...tracksOf(placemark));
    points.push(...pointsOf(placemark));
  };
  await streamXml(file, { Placemark: take }, progress);
  return [tracksOrPoints(file.source.name, 'KML', { tracks, points })];
}
