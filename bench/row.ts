export interface BenchRow {
  name: string;
  ours_ms: number;
  /** What ours is timed against in the same run; null where the row has a budget and no peer. */
  peer: string | null;
  peer_ms: number | null;
  /** Sizes, accuracy or memory worth reading beside the times. */
  detail?: string;
}

export interface BenchOptions {
  /** A folder holding `cases/`, `samples/` and `peers/`. */
  data?: string;
  /** A Python that has the peers' packages. */
  python?: string;
  /** An Rscript that has openair. */
  rscript?: string;
  /** A Python that has pandana. */
  pandana?: string;
}

/** The default export of each file in `rows/`. */
export type Benchmark = (options: BenchOptions) => Promise<BenchRow[]>;

/** A row that has no peer. */
export const rowAlone = (name: string, ours_ms: number, detail: string): BenchRow => ({
  name,
  ours_ms,
  peer: null,
  peer_ms: null,
  detail,
});

export async function timed<Result>(work: () => Result | Promise<Result>): Promise<[number, Result]> {
  const started = performance.now();
  const result = await work();
  return [performance.now() - started, result];
}

/** The most memory that this benchmark's process has held. */
export function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}
