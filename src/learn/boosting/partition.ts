interface Parting {
  bins: Uint8Array;
  /** 1 for each bin that goes right. */
  sides: Uint8Array;
  /** At least as long as the rows. */
  spare: Int32Array;
}

/** Moves the rows that go left to the front, keeping their order, and counts them. */
export function partition(rows: Int32Array, { bins, sides, spare }: Parting): number {
  let right = 0;
  // The odd rows come first, as in `addBins`.
  const odd = rows.length & 3;
  for (let i = 0; i < odd; i++) {
    const row = rows[i];
    rows[i - right] = spare[right] = row;
    right += sides[bins[row]];
  }
  // Each row is written to both sides and only one side moves on, so there is no branch to guess. Four rows
  // are read before any is written, since a read may have to wait for the writes before it.
  for (let i = odd; i < rows.length; i += 4) {
    const a = rows[i],
      b = rows[i + 1],
      c = rows[i + 2],
      d = rows[i + 3];
    const rightB = (right + sides[bins[a]]) | 0;
    const rightC = (rightB + sides[bins[b]]) | 0;
    const rightD = (rightC + sides[bins[c]]) | 0;
    const rightNext = (rightD + sides[bins[d]]) | 0;
    rows[(i - right) | 0] = spare[right] = a;
    rows[(i + 1 - rightB) | 0] = spare[rightB] = b;
    rows[(i + 2 - rightC) | 0] = spare[rightC] = c;
    rows[(i + 3 - rightD) | 0] = spare[rightD] = d;
    right = rightNext;
  }
  rows.set(spare.subarray(0, right), rows.length - right);
  return rows.length - right;
}
