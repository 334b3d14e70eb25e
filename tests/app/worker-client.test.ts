import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { keyOf } from '../../src/app/jobs/key';
import { WorkerClient } from '../../src/app/jobs/worker-client';
import { runnerOf } from '../../src/workers/serve';

/** A client whose workers are the far ends of message channels, with a record of what they were sent. */
function clientOf(jobs) {
  const workers = [];
  const client = new WorkerClient('test', () => {
    const { port1, port2 } = new MessageChannel();
    const [run, requests] = [runnerOf(jobs), []];
    expose((request, progress) => requests.push(request) && run(request, progress), port2);
    const worker = Object.assign(port1, { requests, terminate: vi.fn<() => void>(() => port1.close()) });
    workers.push(worker);
    return worker;
  });
  return { client, workers };
}

const total = ({ column, times }) => times * column.reduce((sum, value) => sum + value);

/** A job that says when it has started, and ends when it is told to. */
function heldJob() {
  const held = {};
  const started = new Promise((resolve) => (held.start = resolve));
  const job = () =>
    new Promise((resolve) => {
      held.finish = resolve;
      held.start();
    });
  return { job, started, finish: () => held.finish() };
}

afterEach(() => vi.useRealTimers());

test('small values have one key for one content, and columns one for each identity', () => {
  const column = Float32Array.of(1);
  expect(keyOf({ bounds: [1, 2], column })).toBe(keyOf({ bounds: [1, 2], column }));
  expect(keyOf({ column })).not.toBe(keyOf({ column: column.slice() }));
  const alike = [1, '1', undefined, 'undefined', null, ['a,b'], ['a', 'b'], [[1], 2], [1, [2]]];
  expect(new Set(alike.map(keyOf)).size).toBe(alike.length);
});

test('an input crosses to the worker once, and again when it changes', async () => {
  const { client, workers } = clientOf({ total });
  const column = Float32Array.of(1, 2);
  expect(await client.run('total', { column, times: 1 })).toBe(3);
  expect(await client.run('total', { column, times: 2 })).toBe(6);
  expect(await client.run('total', { column: Float32Array.of(5), times: 2 })).toBe(10);
  expect(workers[0].requests.map(({ changed }) => Object.keys(changed))).toEqual([
    ['column', 'times'],
    ['times'],
    ['column'],
  ]);
});

test('a job that fails, or is cancelled while it waits, holds up no other', async () => {
  const { client, workers } = clientOf({ total });
  const input = { column: [1], times: 1 };
  const cancel = new AbortController();
  const runs = [
    client.run('total', { times: 1 }),
    client.run('total', input, { signal: cancel.signal }),
    client.run('total', input),
  ];
  cancel.abort();
  expect(await Promise.allSettled(runs)).toMatchObject([
    { status: 'rejected' },
    { reason: { name: 'AbortError' } },
    { value: 1 },
  ]);
  expect(workers[0].requests).toHaveLength(2);
});

test.each([
  ['ends soon keeps its worker', true, 1],
  ['runs on loses its worker, and the next one gets every input again', false, 2],
])('a cancelled job that %s', async (_, ends, workerCount) => {
  const held = heldJob();
  const { client, workers } = clientOf({ total, held: held.job });
  const input = { column: Float32Array.of(4), times: 1 };
  await client.run('total', input);
  const cancel = new AbortController();
  const cancelled = client.run('held', input, { signal: cancel.signal }).catch((error) => error.name);
  await held.started;
  vi.useFakeTimers();
  cancel.abort();
  if (ends) held.finish();
  else vi.runAllTimers();
  expect(await cancelled).toBe('AbortError');
  vi.runAllTimers();
  vi.useRealTimers();
  expect(await client.run('total', input)).toBe(4);
  expect(workers).toHaveLength(workerCount);
  expect(workers[0].terminate).toHaveBeenCalledTimes(workerCount - 1);
});
