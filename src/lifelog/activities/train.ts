// Hybrid learning for ANFIS (Jang 1993): least squares for consequents, gradient descent for premises.
import { sum } from 'd3';
import { factorise, solve } from '../../learn/cholesky';
import { CONSEQUENT_SIZE, forward, ruleOutput, type Anfis } from './anfis';
import type { StayFeatures } from './membership';

interface Example {
  situation: StayFeatures;
  /** The index of the output that should be 1. */
  output: number;
  weight: number;
}

/** What training aims at: the examples, without straying further from the starting rules than they warrant. */
interface TrainingSet {
  start: Anfis;
  examples: readonly Example[];
}

// A label scatters by about 0.35, and the written odds may be out by 0.25, which makes a rule worth two examples.
// Slopes are held tighter, and a membership moves by about a third of its width.
const pullOf = (coefficient: number): number => (coefficient % CONSEQUENT_SIZE ? 8 : 2);
const TERM_PULL = 2;
const EPOCHS = 12;
/** Memberships have few parameters, and settle on this many examples. */
const MOST_DESCENT_EXAMPLES = 2000;

/** Each term's centre and the logarithm of its width, measured from where they started, in starting widths. */
export function premisesOf(model: Anfis, start: Anfis): number[] {
  return model.terms.flatMap(({ centre, width }, term) => {
    const first = start.terms[term];
    return [(centre - first.centre) / first.width, Math.log(width / first.width)];
  });
}

export function withPremises<Model extends Anfis>(
  model: Model,
  start: Anfis,
  premises: readonly number[],
): Model {
  const terms = start.terms.map((first, term) => ({
    ...first,
    centre: first.centre + premises[2 * term] * first.width,
    width: first.width * Math.exp(premises[2 * term + 1]),
  }));
  return { ...model, terms };
}

/** The weighted squared error, and its gradient by back-propagation with respect to `premisesOf`. */
export function lossOf(model: Anfis, { start, examples }: TrainingSet): { loss: number; gradient: number[] } {
  const premises = premisesOf(model, start);
  let loss = TERM_PULL * sum(premises, (premise) => premise ** 2);
  const gradient = premises.map((premise) => 2 * TERM_PULL * premise);
  for (const { situation, output: wanted, weight } of examples) {
    const { offsets, firing, regressors, outputs } = forward(model, situation);
    const errors = outputs.map((output, i) => output - Number(i === wanted));
    for (const error of errors) loss += weight * error * error;
    for (let rule = 0; rule < firing.length; rule++) {
      if (firing[rule] < 1e-9) continue;
      let byLogFiring = 0;
      for (let i = 0; i < errors.length; i++) {
        byLogFiring += errors[i] * (ruleOutput(model.consequents[i], rule, regressors) - outputs[i]);
      }
      byLogFiring *= 2 * weight * firing[rule];
      for (const term of model.rules[rule].terms) {
        gradient[2 * term] +=
          (byLogFiring * offsets[term] * start.terms[term].width) / model.terms[term].width;
        gradient[2 * term + 1] += byLogFiring * offsets[term] * offsets[term];
      }
    }
  }
  return { loss, gradient };
}

/** With the memberships fixed, the outputs are linear in the consequents, which least squares gives exactly. */
function withBestConsequents<Model extends Anfis>(model: Model, { start, examples }: TrainingSet): Model {
  const size = model.rules.length * CONSEQUENT_SIZE;
  const normal = new Float64Array(size * size);
  const moments = start.consequents.map((first) => first.map((value, i) => pullOf(i) * value));
  const row = new Float64Array(size);
  const active = new Uint32Array(size);
  for (const { situation, output, weight } of examples) {
    const { firing, regressors } = forward(model, situation);
    // Few rules fire for any one stay, and only the lower triangle is factorised.
    let count = 0;
    for (let i = 0; i < size; i++) {
      const share = firing[Math.floor(i / CONSEQUENT_SIZE)];
      if (share < 1e-3) continue;
      row[i] = share * regressors[i % CONSEQUENT_SIZE];
      active[count++] = i;
      moments[output][i] += weight * row[i];
      for (let j = 0; j < count; j++) normal[i * size + active[j]] += weight * row[i] * row[active[j]];
    }
  }
  for (let i = 0; i < size; i++) normal[i * size + i] += pullOf(i);
  factorise(normal, size);
  return { ...model, consequents: moments.map((own) => solve(normal, own)) };
}

/** Jang's hybrid rule: least squares for the consequents in turn with gradient descent for the memberships. */
export function trainAnfis<Model extends Anfis>(start: Model, examples: readonly Example[]): Model {
  if (!examples.length) return start;
  const stride = Math.ceil(examples.length / MOST_DESCENT_EXAMPLES);
  const training = { start, examples: examples.filter((_, i) => i % stride === 0) };
  let model = start;
  let step = 0.2;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    model = withBestConsequents(model, training);
    const { loss, gradient } = lossOf(model, training);
    const premises = premisesOf(model, start);
    const steepness = Math.hypot(...gradient) || 1;
    for (; step > 1e-3; step /= 2) {
      const downhill = premises.map((premise, i) => premise - (step * gradient[i]) / steepness);
      const tried = withPremises(model, start, downhill);
      if (lossOf(tried, training).loss >= loss) continue;
      model = tried;
      break;
    }
    if (step <= 1e-3) break;
    step *= 1.5;
  }
  return withBestConsequents(model, { start, examples });
}
