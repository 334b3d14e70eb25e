import { expose, releaseProxy, transfer, type Remote } from 'comlink';
import type { Note } from '../core/messages';
import { explain } from '../core/problem';
import type { Progress } from '../core/progress';

/** A worker's functions. Each takes one object of named inputs. */
export type Jobs = Record<string, (input: never, progress: Progress) => unknown>;

export type Outcome = { result: unknown } | { problem: Note };

export interface JobRequest {
  job: string;
  /** The names of the job's inputs. */
  fields: string[];
  /** The inputs that differ from what the worker already holds under their name. */
  changed: Record<string, unknown>;
}

export type RunJob = (request: JobRequest, progress?: Progress) => Promise<Outcome>;

const moved = new WeakMap<object, Transferable[]>();

/** Has these buffers of a job's result moved instead of copied. The worker must have no further use for them. */
export function moving<Result extends object>(result: Result, buffers: Transferable[]): Result {
  moved.set(result, buffers);
  return result;
}

/** Each report has the page drawn again, which takes the processor from the job. */
const REPORT_MS = 250;

/** Inputs stay resident, so a big one crosses over only once. */
export function runnerOf(jobs: Jobs): RunJob {
  const resident: Record<string, unknown> = {};
  return async ({ job, fields, changed }, report) => {
    Object.assign(resident, changed);
    let reportedAt = -Infinity;
    const progress: Progress = (done) => {
      if (performance.now() - reportedAt < REPORT_MS) return;
      reportedAt = performance.now();
      report?.(done);
    };
    try {
      const input = Object.fromEntries(fields.map((field) => [field, resident[field]]));
      const result = await jobs[job](input as never, progress);
      return transfer({ result }, moved.get(result as object) ?? []);
    } catch (error) {
      return { problem: explain(error) };
    } finally {
      // Until it is released, the page keeps this callback and with it the job's inputs.
      (report as Remote<Progress> | undefined)?.[releaseProxy]();
    }
  };
}

/** Makes this thread answer a `WorkerClient`. */
export const serve = (jobs: Jobs): void => expose(runnerOf(jobs));
