export const NO_LINK = -1;

/** Removing a junction with more neighbours than this adds more links than it saves work. */
const MOST_NEIGHBOURS = 4;
/** The limit on neighbours starts at two, and rises by one after this many rounds. */
const ROUNDS_PER_LIMIT = 3;
const ROUNDS = ROUNDS_PER_LIMIT * MOST_NEIGHBOURS;

/**
 * Metric-independent contraction: takes junctions with few neighbours out of a street network, and joins their
 * neighbours by shortcuts. It knows no costs, so it is done once. A link is a street or a shortcut in one
 * direction; `link ^ 1` is the other.
 */
export class Contraction {
  /** The junction that each link leads to. */
  readonly head: Int32Array;
  private readonly corners: Uint32Array;
  private cornerCount = 0;
  /** In the order of their removal. */
  readonly removed: number[] = [];
  readonly isRemoved: Uint8Array;
  links = 0;
  /** Each junction's links as a linked list. A removed junction keeps those that it had at its removal. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  private readonly degree: Int32Array;

  constructor(junctions: number, edges: number) {
    const mostLinks = 2 * edges + junctions * MOST_NEIGHBOURS * (MOST_NEIGHBOURS - 1);
    this.corners = new Uint32Array((3 * junctions * MOST_NEIGHBOURS * (MOST_NEIGHBOURS - 1)) / 2);
    this.head = new Int32Array(mostLinks);
    this.next = new Int32Array(mostLinks);
    this.first = new Int32Array(junctions).fill(NO_LINK);
    this.degree = new Int32Array(junctions);
    this.isRemoved = new Uint8Array(junctions);
  }

  /** Three links each: from a removed junction to two of its neighbours, then from the first of those to the second. */
  triangles(): Uint32Array {
    return this.corners.subarray(0, this.cornerCount);
  }

  /** The link from one junction to another, made if there was none. */
  join(tail: number, head: number): number {
    for (let link = this.first[tail]; link !== NO_LINK; link = this.next[link]) {
      if (this.head[link] === head) return link;
    }
    this.attach(tail, head);
    this.attach(head, tail);
    return this.links - 2;
  }

  /** Neighbours are never removed in the same round, which keeps the way up from any junction short. */
  shrinkTo(leastLeft: number): void {
    const { degree, isRemoved, removed } = this;
    const touchedIn = new Int32Array(degree.length);
    for (let round = 1; round <= ROUNDS; round++) {
      const limit = Math.min(MOST_NEIGHBOURS, 1 + Math.ceil(round / ROUNDS_PER_LIMIT));
      for (let junction = 0; junction < degree.length; junction++) {
        if (isRemoved[junction] || degree[junction] > limit || touchedIn[junction] === round) continue;
        if (degree.length - removed.length <= leastLeft) return;
        this.remove(junction, touchedIn, round);
      }
    }
  }

  private remove(junction: number, touchedIn: Int32Array, round: number): void {
    const { head, next, corners } = this;
    for (let link = this.first[junction]; link !== NO_LINK; link = next[link]) {
      touchedIn[head[link]] = round;
      this.detach(link ^ 1);
      for (let other = next[link]; other !== NO_LINK; other = next[other]) {
        corners[this.cornerCount++] = link;
        corners[this.cornerCount++] = other;
        corners[this.cornerCount++] = this.join(head[link], head[other]);
      }
    }
    this.isRemoved[junction] = 1;
    this.removed.push(junction);
  }

  private attach(tail: number, head: number): void {
    this.head[this.links] = head;
    this.next[this.links] = this.first[tail];
    this.first[tail] = this.links++;
    this.degree[tail]++;
  }

  private detach(link: number): void {
    const tail = this.head[link ^ 1];
    this.degree[tail]--;
    let before = this.first[tail];
    if (before === link) this.first[tail] = this.next[link];
    else {
      while (this.next[before] !== link) before = this.next[before];
      this.next[before] = this.next[link];
    }
  }
}
