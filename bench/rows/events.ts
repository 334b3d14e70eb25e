import { range } from 'd3';
import { SECOND } from '../../src/core/time';
import { drawScene } from '../../src/demo/lifelog/draw';
import { eventsOf, segment } from '../../src/lifelog/events/events';
import { lookOf } from '../../src/lifelog/events/look';
import { peakMegabytes, timed, type Benchmark } from '../row';

const [FRAMES, FRAMES_PER_EVENT] = [4000, 100];
const SETTINGS = ['home', 'lane', 'metro', 'office', 'avenue', 'diner', 'meeting', 'park', 'shop', 'gym'];

const benchmark: Benchmark = async () => {
  // Drawing stands in for decoding, and is not timed. As with files, one picture is held at a time.
  let describingMs = 0;
  const frames = range(FRAMES).map((seed) => {
    const setting = SETTINGS[Math.floor(seed / FRAMES_PER_EVENT) % SETTINGS.length];
    const image = drawScene({ setting, seed, pm25: 15, sunHeight: 35, cloud: 0.3 }, 128);
    const started = performance.now();
    const look = lookOf(image);
    describingMs += performance.now() - started;
    return { look, time: seed * 15 * SECOND };
  });
  const [segmentingMs, events] = await timed(() => eventsOf(segment(frames)));
  return [
    {
      name: 'events in 4,000 photos',
      ours_ms: describingMs + segmentingMs,
      peer: null,
      peer_ms: null,
      detail: `budget 5,000 ms and 500 MB; ${Math.round(describingMs)} ms of it describes frames of 128 × 96; ${events.length} events of ${FRAMES / FRAMES_PER_EVENT}; ${peakMegabytes()} MB`,
    },
  ];
};

export default benchmark;
