import { ACTIVITIES, type Activity } from '../../core/lifelog';
import { CONSEQUENT_SIZE, type Anfis, type Rule } from './anfis';
import { onDurationScale, type Term } from './membership';

const TERMS = {
  night: { input: 'arrival', centre: 1, width: 2.2 },
  morning: { input: 'arrival', centre: 8, width: 1.8 },
  midday: { input: 'arrival', centre: 12.5, width: 1.1 },
  afternoon: { input: 'arrival', centre: 15.5, width: 1.3 },
  evening: { input: 'arrival', centre: 19.25, width: 1.6 },
  brief: { input: 'duration', centre: onDurationScale(12), width: 0.7, open: 'below' },
  short: { input: 'duration', centre: onDurationScale(50), width: 0.6 },
  medium: { input: 'duration', centre: onDurationScale(150), width: 0.55 },
  long: { input: 'duration', centre: onDurationScale(420), width: 0.55, open: 'above' },
  weekday: { input: 'weekend', centre: 0, width: 0.3, open: 'below' },
  weekend: { input: 'weekend', centre: 1, width: 0.3, open: 'above' },
  seldom: { input: 'returns', centre: 0, width: 0.08, open: 'below' },
  often: { input: 'returns', centre: 0.25, width: 0.08, open: 'above' },
  awake: { input: 'nights', centre: 0.2, width: 0.15, open: 'below' },
  asleep: { input: 'nights', centre: 0.7, width: 0.15, open: 'above' },
  usuallyShort: { input: 'usualDuration', centre: onDurationScale(90), width: 0.4, open: 'below' },
  usuallyLong: { input: 'usualDuration', centre: onDurationScale(240), width: 0.4, open: 'above' },
  usuallyAllDay: { input: 'usualDuration', centre: onDurationScale(420), width: 0.3, open: 'above' },
} satisfies Record<string, Term>;

export type TermName = keyof typeof TERMS;

type Odds = Partial<Record<Activity, number>>;
type WrittenRule = [when: TermName[], odds: Odds, weight?: number];

/** Everyday expectations, as odds in tenths. */
const BY_TIME: WrittenRule[] = [
  [['night', 'brief'], { leisure: 7, home: 2, eating: 1 }],
  [['night', 'short'], { leisure: 4, home: 4, eating: 2 }],
  [['night', 'medium'], { home: 7, leisure: 2, work: 1 }],
  [['night', 'long'], { home: 9, work: 1 }],
  [['morning', 'brief'], { leisure: 8, eating: 1, home: 1 }],
  [['morning', 'short'], { leisure: 5, eating: 2, home: 2, work: 1 }],
  [['morning', 'medium'], { work: 5, leisure: 3, home: 2 }],
  [['morning', 'long'], { work: 9, home: 1 }],
  [['midday', 'brief'], { leisure: 7, eating: 2, home: 1 }],
  [['midday', 'short'], { eating: 6, leisure: 3, home: 1 }],
  [['midday', 'medium'], { leisure: 4, work: 3, home: 3 }],
  [['midday', 'long'], { work: 6, home: 3, leisure: 1 }],
  [['afternoon', 'brief'], { leisure: 8, eating: 1, home: 1 }],
  [['afternoon', 'short'], { leisure: 6, home: 3, eating: 1 }],
  [['afternoon', 'medium'], { home: 5, leisure: 4, work: 1 }],
  [['afternoon', 'long'], { home: 7, work: 2, leisure: 1 }],
  [['evening', 'brief'], { leisure: 7, eating: 2, home: 1 }],
  [['evening', 'short'], { eating: 5, leisure: 3, home: 2 }],
  [['evening', 'medium'], { leisure: 5, eating: 3, home: 2 }],
  [['evening', 'long'], { home: 9, work: 1 }],
];

/** What a place is used for says more than the time of one visit, so its rules outweigh the others. */
const BY_PLACE: WrittenRule[] = [
  [['asleep'], { home: 10 }, 5],
  [['awake', 'often', 'usuallyLong', 'weekday'], { work: 10 }, 10],
  [['awake', 'often', 'usuallyLong', 'weekend'], { work: 6, leisure: 4 }, 10],
  [['awake', 'seldom', 'usuallyAllDay', 'weekday'], { work: 7, leisure: 3 }, 3],
  [['awake', 'brief'], { leisure: 8, eating: 2 }],
  [['awake', 'short', 'morning'], { leisure: 6, eating: 3, work: 1 }],
  [['awake', 'short', 'midday'], { eating: 7, leisure: 3 }],
  [['awake', 'short', 'afternoon'], { leisure: 8, eating: 2 }],
  [['awake', 'short', 'evening'], { eating: 6, leisure: 4 }],
  [['awake', 'short', 'night'], { leisure: 7, eating: 3 }],
  [['awake', 'medium', 'seldom'], { leisure: 7, eating: 2, work: 1 }],
  [['awake', 'medium', 'often', 'usuallyShort'], { leisure: 7, eating: 2, work: 1 }],
  [['awake', 'medium', 'morning', 'weekday'], { work: 7, leisure: 3 }, 2],
  [['awake', 'long'], { leisure: 7, home: 2, work: 1 }],
  [['awake', 'long', 'morning', 'weekday'], { work: 9, leisure: 1 }, 10],
  [['awake', 'long', 'midday', 'weekday'], { work: 7, leisure: 3 }, 5],
];

function compile(written: WrittenRule[]): Anfis<TermName> {
  const names = (Object.keys(TERMS) as TermName[]).filter((name) =>
    written.some(([when]) => when.includes(name)),
  );
  const rules = written.map(([when, , weight = 1]): Rule => ({
    terms: when.map((name) => names.indexOf(name)),
    weight,
  }));
  const consequents = ACTIVITIES.map((activity) => {
    const coefficients = new Float64Array(rules.length * CONSEQUENT_SIZE);
    written.forEach(([, odds], rule) => (coefficients[rule * CONSEQUENT_SIZE] = (odds[activity] ?? 0) / 10));
    return coefficients;
  });
  return { terms: names.map((name) => ({ ...TERMS[name], name })), rules, consequents };
}

export type ActivityModel = Anfis<TermName>;

/** From arrival and duration alone. */
export const TIME_RULES = compile(BY_TIME);

/** For a trace long enough to show how each place is used. */
export const PLACE_RULES = compile(BY_PLACE);
