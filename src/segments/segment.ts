import type { LonLat, Position } from '../core/geo';
import type { Words } from '../core/messages';
import type { RoadClass } from '../core/streets';

/** A short piece of the ground that readings are pooled over. Its position is its middle. */
export interface Segment extends Position {
  /** `unmapped` is a way that was taken where the street map has none; `cell` a square, where there is no map. */
  kind: 'street' | 'unmapped' | 'cell';
  /** Along it, or for a cell the closed ring around it. */
  line: LonLat[];
  metres: number;
  name?: Words;
  /** The nearest street of another name, to say where it is. */
  near?: Words;
  roadClass?: RoadClass;
}

/** Where each fix was taken. The fixes themselves are left as they are. */
export interface Matching {
  /** Only those that a trace passed. */
  segments: Segment[];
  /** For each row of the traces, an index into `segments`, or −1 without a fix. */
  segmentOfRow: Int32Array;
}

/** The same for segments of one street; empty without a name. */
export const nameKey = (name: Words | undefined): string => (name ? `${name.ja}\n${name.en}` : '');
