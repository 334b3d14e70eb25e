// K-means (Lloyd 1982), with k chosen by the silhouette (Rousseeuw 1987).
import { greatest, maxIndex, mean, minIndex, range } from 'd3';
import { addScaled, dot, squaredDistance } from '../../learn/linear';

const MOST_CLUSTERS = 8;
/** The paper clusters the three greatest modes that remain. */
export const CLUSTERED_MODES = 3;
/** Events are alike from this correlation up. */
const ALIKE = 0.6;

export function centroidOf(points: readonly Float64Array[]): Float64Array {
  const centroid = new Float64Array(points[0].length);
  for (const point of points) addScaled(centroid, point, 1 / points.length);
  return centroid;
}

export function correlation(a: Float64Array, b: Float64Array): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** Renumbers labels from 0 in the order that they first appear. */
function inOrderMet(labels: readonly number[]): number[] {
  const met = new Map([...new Set(labels)].map((label, number) => [label, number]));
  return labels.map((label) => met.get(label)!);
}

const distances = (point: Float64Array, centres: readonly Float64Array[]): number[] =>
  centres.map((centre) => squaredDistance(point, centre));

/** Adds a centre at the worst-served point, then runs Lloyd's k-means. */
function withAnotherCentre(points: readonly Float64Array[], known: readonly Float64Array[]): Float64Array[] {
  let centres = [...known, points[maxIndex(points, (point) => Math.min(...distances(point, known)))]];
  for (let round = 0; round < 8; round++) {
    const members = centres.map((): Float64Array[] => []);
    for (const point of points) members[minIndex(distances(point, centres))].push(point);
    centres = members.filter((own) => own.length).map(centroidOf);
  }
  return centres;
}

/** Each frame's cluster among the components of the greatest deviating eigenvectors, by the best silhouette. */
export function clusterFrames(components: readonly Float64Array[]): number[] {
  const points = components.map((own) => own.subarray(0, CLUSTERED_MODES));
  const stride = Math.ceil(points.length / 1000);
  const sample = points.filter((_, frame) => frame % stride === 0);
  const tried = [[centroidOf(sample)]];
  while (tried.length < MOST_CLUSTERS) tried.push(withAnotherCentre(sample, tried.at(-1)!));
  const silhouette = (centres: Float64Array[]): number =>
    mean(sample, (point) => {
      const [own, next = own] = distances(point, centres).sort((a, b) => a - b);
      return 1 - Math.sqrt(own / next) || 0;
    })!;
  const centres = greatest(tried, silhouette)!;
  return inOrderMet(points.map((point) => minIndex(distances(point, centres))));
}

/** Each event's group. The longest events found the groups, and every event joins the founder most like it. */
export function groupEvents(centroids: readonly Float64Array[], lengths: readonly number[]): number[] {
  const founders: number[] = [];
  const similarity = (a: number, b: number): number =>
    a === b ? 1 : correlation(centroids[a], centroids[b]);
  for (const event of range(lengths.length).sort((a, b) => lengths[b] - lengths[a])) {
    if (founders.every((founder) => similarity(founder, event) < ALIKE)) founders.push(event);
  }
  return inOrderMet(centroids.map((_, event) => maxIndex(founders, (founder) => similarity(founder, event))));
}
