import { proxy, wrap, type Remote } from 'comlink';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import type { Progress } from '../../core/progress';
import type { Jobs, Outcome, RunJob } from '../../workers/serve';
import { keyOf } from './key';

export type InputOf<Job> = Job extends (input: infer Input, progress: Progress) => unknown ? Input : never;
export type ResultOf<Job> = Job extends (input: never, progress: Progress) => infer Result
  ? Awaited<Result>
  : never;

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: Progress;
}

const text = messages('worker', {
  stopped: {
    en: 'The background computation stopped. Reload the page to try again.',
    ja: 'バックグラウンドの計算が停止しました。ページを再読み込みしてください。',
  },
});

/** A cancelled job that ends this soon is cheaper to wait for than the worker's resident data is to rebuild. */
const GRACE_MS = 400;

interface Thread {
  worker: Worker;
  run: Remote<RunJob>;
  /** The key of each input that the worker holds. */
  resident: Map<string, string>;
  /** Settles the running job when the worker is lost. */
  abandon?: (outcome: Outcome) => void;
}

/** Runs a worker's jobs one at a time, starting the worker when it is first needed. */
export class WorkerClient<Served extends Jobs> {
  readonly name: string;
  readonly #spawn: () => Worker;
  #thread: Thread | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(name: string, spawn: () => Worker) {
    this.name = name;
    this.#spawn = spawn;
  }

  run<Name extends keyof Served & string>(
    job: Name,
    input: InputOf<Served[Name]>,
    options: RunOptions = {},
  ): Promise<ResultOf<Served[Name]>> {
    const turn = this.#queue.then(() => this.#send(job, input as object, options));
    // The queue must neither keep a result alive nor stop at a failure.
    this.#queue = turn.then(
      () => {},
      () => {},
    );
    return turn as Promise<ResultOf<Served[Name]>>;
  }

  async #send(job: string, input: object, { signal, onProgress }: RunOptions): Promise<unknown> {
    // A new worker is sent all its inputs, so each gets a task of its own to copy them in.
    if (!this.#thread) await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    const thread = (this.#thread ??= this.#start());
    const changed = Object.entries(input).filter(
      ([name, value]) => thread.resident.get(name) !== keyOf(value),
    );
    const request = { job, fields: Object.keys(input), changed: Object.fromEntries(changed) };

    let ending: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      ending = setTimeout(() => this.#end(thread), GRACE_MS);
    };
    signal?.addEventListener('abort', cancel);
    try {
      const outcome = await new Promise<Outcome>((resolve, reject) => {
        thread.abandon = resolve;
        thread.run(request, onProgress && proxy(onProgress)).then(resolve, reject);
      });
      for (const [name, value] of changed) thread.resident.set(name, keyOf(value));
      signal?.throwIfAborted();
      if ('problem' in outcome) throw new Problem(outcome.problem);
      return outcome.result;
    } finally {
      thread.abandon = undefined;
      clearTimeout(ending);
      signal?.removeEventListener('abort', cancel);
    }
  }

  #start(): Thread {
    const worker = this.#spawn();
    const thread: Thread = { worker, run: wrap<RunJob>(worker), resident: new Map() };
    worker.addEventListener('error', () => this.#end(thread));
    return thread;
  }

  #end(thread: Thread): void {
    thread.worker.terminate();
    if (this.#thread === thread) this.#thread = undefined;
    thread.abandon?.({ problem: text.stopped });
  }
}
