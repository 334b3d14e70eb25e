import Flatbush from 'flatbush';
import { nearestShare } from '../../core/geo';
import type { Words } from '../../core/messages';
import type { RoadClass } from '../../core/streets';
import { fromOpenMapTiles, namesOf, wayOf, type Way } from '../tags';
import { featuresOf, LINE, partsOf } from './layers';

/** In tile units. A name's line is simplified apart from its street's. */
const SAME_STREET = 5;

/** A pavement drawn as a path of its own takes the name of a road this near, about 20 m. */
const ALONGSIDE = 40;

/** The cosine of the widest angle between lines that run together. */
const PARALLEL = 0.94;

interface Label {
  name: Words;
  roadClass: RoadClass;
  x: number;
  y: number;
  stepX: number;
  stepY: number;
}

/** The name of the step of a way that ends at `xy[end]`. */
export type StepNamer = (way: Way, xy: number[], end: number) => Words | undefined;

function labelsOf(tile: Uint8Array): Label[] {
  const labels: Label[] = [];
  for (const feature of featuresOf(tile, 'transportation_name')) {
    const name = namesOf(feature.properties);
    const roadClass = wayOf(fromOpenMapTiles(feature.properties))?.roadClass;
    if (!name || !roadClass || feature.type !== LINE) continue;
    for (const xy of partsOf(feature)) {
      for (let i = 2; i < xy.length; i += 2) {
        const [x, y] = [xy[i - 2], xy[i - 1]];
        labels.push({ name, roadClass, x, y, stepX: xy[i] - x, stepY: xy[i + 1] - y });
      }
    }
  }
  return labels;
}

function reachOf(way: Way, { roadClass }: Label): number {
  if (roadClass === way.roadClass) return SAME_STREET;
  const pavement = way.roadClass === 'path' && way.structure !== 'tunnel';
  return pavement && roadClass !== 'motorway' && roadClass !== 'steps' ? ALONGSIDE : -1;
}

/** OpenMapTiles keeps names on lines of their own, which are matched to the streets by where they run. */
export function stepNamer(tile: Uint8Array): StepNamer {
  const labels = labelsOf(tile);
  if (!labels.length) return () => undefined;
  const index = new Flatbush(labels.length, 8, Float32Array);
  for (const { x, y, stepX, stepY } of labels) {
    index.add(Math.min(x, x + stepX), Math.min(y, y + stepY), Math.max(x, x + stepX), Math.max(y, y + stepY));
  }
  index.finish();
  return (way, xy, end) => {
    const stepX = xy[end] - xy[end - 2];
    const stepY = xy[end + 1] - xy[end - 1];
    const x = xy[end] - stepX / 2;
    const y = xy[end + 1] - stepY / 2;
    const reach = way.roadClass === 'path' ? ALONGSIDE : SAME_STREET;
    let least = Infinity;
    let name: Words | undefined;
    for (const item of index.search(x - reach, y - reach, x + reach, y + reach)) {
      const label = labels[item];
      const share = nearestShare(label.stepX, label.stepY, x - label.x, y - label.y);
      const gap = Math.sqrt(
        (label.x + share * label.stepX - x) ** 2 + (label.y + share * label.stepY - y) ** 2,
      );
      if (gap >= least || gap > reachOf(way, label)) continue;
      const lengths = Math.sqrt((stepX ** 2 + stepY ** 2) * (label.stepX ** 2 + label.stepY ** 2));
      // A step of a few units points almost anywhere once it is rounded.
      const tiny = Math.abs(stepX) + Math.abs(stepY) < 2 * SAME_STREET;
      if (!tiny && Math.abs(stepX * label.stepX + stepY * label.stepY) < PARALLEL * lengths) continue;
      least = gap;
      name = label.name;
    }
    return name;
  };
}
