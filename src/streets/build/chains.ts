import { LONGEST_EDGE_METRES } from '../graph';
import type { Segments } from './segments';

/** Runs of segments. Chain `c` passes through `vertices` from `start[c]` up to `start[c + 1]`. */
export interface Chains {
  vertices: number[];
  start: number[];
  metres: number[];
  line: number[];
}

/** What must agree for two lines to be one edge. */
interface LineKinds {
  kind: Float64Array;
  oneWay: (line: number) => boolean;
}

const STOP = -1;

/** For each end of each segment, the end of the one other segment that carries straight on from it. */
function continuations({ ends, line, lat }: Segments, { kind, oneWay }: LineKinds): Int32Array {
  const degree = new Uint32Array(lat.length);
  const firstEnd = new Uint32Array(lat.length);
  for (let end = 0; end < ends.length; end++) if (degree[ends[end]]++ === 0) firstEnd[ends[end]] = end;
  const next = new Int32Array(ends.length).fill(STOP);
  for (let end = 0; end < ends.length; end++) {
    const other = firstEnd[ends[end]];
    if (degree[ends[end]] !== 2 || other === end) continue;
    if (kind[line[end >> 1]] !== kind[line[other >> 1]]) continue;
    if (oneWay(line[end >> 1]) && (end & 1) === (other & 1)) continue;
    next[end] = other;
    next[other] = end;
  }
  return next;
}

/** Joins segments between junctions, in the direction of travel where there is only one. */
export function chainsOf(segments: Segments, kinds: LineKinds): Chains {
  const { ends, metres, line } = segments;
  const next = continuations(segments, kinds);
  const chains: Chains = { vertices: [], start: [], metres: [], line: [] };
  const used = new Uint8Array(metres.length);

  const follow = (firstEnd: number): void => {
    let chain = -1;
    for (let end = firstEnd; end !== STOP && !used[end >> 1]; end = next[end ^ 1]) {
      const segment = end >> 1;
      used[segment] = 1;
      const closesLoop = chain >= 0 && chains.vertices[chains.start[chain]] === ends[end ^ 1];
      if (chain < 0 || closesLoop || chains.metres[chain] + metres[segment] > LONGEST_EDGE_METRES) {
        chain = chains.start.push(chains.vertices.push(ends[end]) - 1) - 1;
        chains.metres.push(0);
        chains.line.push(line[segment]);
      }
      chains.vertices.push(ends[end ^ 1]);
      chains.metres[chain] += metres[segment];
    }
  };

  for (let end = 0; end < ends.length; end++) {
    if (next[end] === STOP && !(end & 1 && kinds.oneWay(line[end >> 1]))) follow(end);
  }
  // What is left are rings without a junction.
  for (let segment = 0; segment < used.length; segment++) if (!used[segment]) follow(2 * segment);
  chains.start.push(chains.vertices.length);
  return chains;
}
