import { AIR_LABELS } from '../../core/measures';
import { note, type Note } from '../../core/messages';
import { clearlyLess, type Change } from '../choice/change';
import type { Weighing } from '../costs/exposure';
import { SENTENCES } from '../text';

/** How a route differs from the fastest. */
export interface Difference {
  /** Between the two times as they are shown, in whole minutes. */
  minutes: number;
  risk?: Change;
  no2?: Change;
}

function changeWords(change: Change, what: Weighing): Note {
  const way = !change.clear ? 'same' : change.share < 0 ? 'less' : 'more';
  const share = Math.abs(change.share);
  return what === 'health'
    ? note(SENTENCES.risk, { way, share })
    : note(SENTENCES.pollutant, { way, share, pollutant: AIR_LABELS[what] });
}

/** One plain sentence. It names the larger clear saving, and never hides a clear loss in risk. */
export function sentenceFor({ minutes, risk, no2 }: Difference, weighing: Weighing): Note {
  const [riskWords, fumesWords] = [risk && changeWords(risk, weighing), no2 && changeWords(no2, 'no2')];
  const riskLeads = clearlyLess(risk) && (weighing !== 'health' || !no2?.clear || no2.share > risk!.share);
  const lead = (riskLeads ? riskWords : fumesWords) ?? riskWords ?? '';
  const [other, otherWords] = riskLeads ? [no2, fumesWords] : [fumesWords && risk, riskWords];
  return other?.clear && other.share > 0 && otherWords && weighing !== 'no2'
    ? note(SENTENCES.tradeOff, { minutes, change: lead, loss: otherWords })
    : note(SENTENCES.slower, { minutes, change: lead });
}
