// ANFIS, the adaptive-network-based fuzzy inference system (Jang 1993).
import { clamp } from '../../core/clamp';
import { widthsAway, type StayFeatures, type Term } from './membership';

export interface Rule {
  /** Indices into the model's terms, all of which must hold. */
  terms: number[];
  weight: number;
}

/** A first-order Sugeno system with one output for each activity. */
export interface Anfis<Name extends string = string> {
  terms: (Term & { name: Name })[];
  rules: Rule[];
  /** For each output, `CONSEQUENT_SIZE` coefficients for each rule. */
  consequents: Float64Array[];
}

export const CONSEQUENT_SIZE = 4;

/** What a consequent is linear in. The clock enters as a point on a circle, so that midnight is no edge. */
export function regressorsOf({ arrival, duration }: StayFeatures): number[] {
  const angle = (arrival * Math.PI) / 12;
  return [1, Math.sin(angle), Math.cos(angle), clamp(duration, -4, 4) / 4];
}

/** The layers of the network for one stay. */
interface Pass {
  /** For each term, as from `widthsAway`. */
  offsets: number[];
  /** Each rule's share of the firing. */
  firing: number[];
  regressors: number[];
  outputs: number[];
}

export function ruleOutput(coefficients: Float64Array, rule: number, regressors: readonly number[]): number {
  let output = 0;
  for (let i = 0; i < CONSEQUENT_SIZE; i++)
    output += coefficients[rule * CONSEQUENT_SIZE + i] * regressors[i];
  return output;
}

export function forward({ terms, rules, consequents }: Anfis, situation: StayFeatures): Pass {
  const offsets = terms.map((term) => widthsAway(term, situation[term.input] ?? term.centre));
  // Products of memberships are taken as sums of logarithms, which cannot vanish far from every rule.
  let strongest = -Infinity;
  const firing = rules.map((rule) => {
    let logarithm = Math.log(rule.weight);
    for (const term of rule.terms) logarithm -= (offsets[term] * offsets[term]) / 2;
    if (logarithm > strongest) strongest = logarithm;
    return logarithm;
  });
  let total = 0;
  for (let rule = 0; rule < firing.length; rule++) total += firing[rule] = Math.exp(firing[rule] - strongest);
  for (let rule = 0; rule < firing.length; rule++) firing[rule] /= total;
  const regressors = regressorsOf(situation);
  const outputs = consequents.map((coefficients) => {
    let output = 0;
    for (let rule = 0; rule < firing.length; rule++)
      output += firing[rule] * ruleOutput(coefficients, rule, regressors);
    return output;
  });
  return { offsets, firing, regressors, outputs };
}
