import type { ScaleOptions } from '@observablehq/plot';
import { minutesOf, onDurationScale, type AnfisInput } from '../../../lifelog';

export interface Axis {
  domain: [number, number];
  scale: ScaleOptions;
  /** In the unit that the user reads. */
  shown: (value: number) => number;
}

function axis(domain: [number, number], ticks: number[], shown = (value: number): number => value): Axis {
  return {
    domain,
    shown,
    scale: {
      domain,
      ticks,
      label: null,
      tickFormat: (value: number) => String(Number(shown(value).toPrecision(3))),
    },
  };
}

const SHARE = axis([0, 1], [0, 0.25, 0.5, 0.75, 1]);
const DURATION = axis(
  [onDurationScale(5), onDurationScale(960)],
  [10, 30, 60, 180, 600].map(onDurationScale),
  minutesOf,
);

export const AXES: Record<AnfisInput, Axis> = {
  arrival: axis([0, 24], [0, 6, 12, 18, 24]),
  duration: DURATION,
  weekend: axis([0, 1], [0, 1]),
  returns: SHARE,
  nights: SHARE,
  usualDuration: DURATION,
};

/** The edges of so many even steps along an axis. */
export function stepsAlong({ domain: [low, high] }: Axis, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => low + ((high - low) * step) / count);
}
