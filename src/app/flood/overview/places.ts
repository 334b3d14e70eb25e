import { boundsOfLine, widen, type Bounds } from '../../../core/geo';
import type { Hazard } from '../../../core/hazard';
import { note, type Note } from '../../../core/messages';
import type { Flood } from '../../flooding/use-flood';
import { overviewText as text } from './text';

/** An area that the satellite saw, or a spot known only from a post. */
export interface FloodedPlace {
  status: Hazard['severity'];
  evidence: Note;
  bounds: () => Bounds;
  squareMetres?: number;
  postId?: string;
}

const AROUND_METRES = 150;

/** The closed first, and among those the largest. */
export function placesOf({ areas, sightings, situation, evidence }: Flood): FloodedPlace[] {
  const seen = situation.areas.flatMap(({ status, confirmed }, i): FloodedPlace[] => {
    if (status === 'quiet') return [];
    const { rings, squareMetres } = areas[i];
    const bounds = (): Bounds => widen(boundsOfLine(rings[0])!, AROUND_METRES);
    return [{ status, squareMetres, bounds, evidence: note(text.seen, { posts: confirmed }) }];
  });
  const reported = situation.reports.flatMap(({ status, confirms }, i): FloodedPlace[] => {
    if (status === 'quiet' || confirms) return [];
    const { id, lat, lon } = sightings[i];
    const bounds = (): Bounds => widen([lon, lat, lon, lat], AROUND_METRES);
    return [{ status, postId: id, bounds, evidence: evidence.scenes.length ? text.missed : text.postOnly }];
  });
  const isClosed = ({ status }: FloodedPlace): number => Number(status === 'closed');
  return [...seen, ...reported].sort(
    (a, b) => isClosed(b) - isClosed(a) || (b.squareMetres ?? 0) - (a.squareMetres ?? 0),
  );
}
