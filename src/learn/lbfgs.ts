import { addScaled, dot } from './linear';

/** Returns the value at `point` and writes the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

const REMEMBERED_STEPS = 8;
const MOST_STEPS = 300;

interface Step {
  moved: Float64Array;
  turned: Float64Array;
  curvature: number;
}

function descent(gradient: Float64Array, steps: Step[]): Float64Array {
  const direction = gradient.map((slope) => -slope);
  const shares = steps.map(({ moved, turned, curvature }) => {
    const share = dot(moved, direction) / curvature;
    addScaled(direction, turned, -share);
    return share;
  });
  const [latest] = steps;
  const scale = latest
    ? latest.curvature / dot(latest.turned, latest.turned)
    : dot(gradient, gradient) ** -0.5;
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  for (let i = steps.length - 1; i >= 0; i--) {
    addScaled(direction, steps[i].moved, shares[i] - dot(steps[i].turned, direction) / steps[i].curvature);
  }
  return direction;
}

/** The minimum of a smooth convex function, by limited-memory BFGS from the origin. */
export function minimiseConvex(objective: Objective, size: number): Float64Array {
  let point = new Float64Array(size);
  let gradient = new Float64Array(size);
  let value = objective(point, gradient);
  const steps: Step[] = [];
  for (let count = 0; count < MOST_STEPS && dot(gradient, gradient) > 1e-12; count++) {
    const direction = descent(gradient, steps);
    const promised = dot(direction, gradient);
    const next = new Float64Array(size);
    const nextGradient = new Float64Array(size);
    let nextValue = Infinity;
    for (let length = 2; length > 1e-10 && !(nextValue <= value + 1e-4 * length * promised);) {
      length /= 2;
      next.set(point);
      addScaled(next, direction, length);
      nextValue = objective(next, nextGradient);
    }
    if (!(value - nextValue > 1e-9 * Math.abs(value))) break;
    const moved = next.map((coordinate, i) => coordinate - point[i]);
    const turned = nextGradient.map((slope, i) => slope - gradient[i]);
    const curvature = dot(moved, turned);
    if (curvature > 0 && steps.unshift({ moved, turned, curvature }) > REMEMBERED_STEPS) steps.pop();
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}
