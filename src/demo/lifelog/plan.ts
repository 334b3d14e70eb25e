import type { Activity } from '../../core/lifelog';
import type { Random } from '../../core/random';
import { isWeekday } from '../campaign/calendar';

/** The last week of the campaign, in days from its start. */
const WEEK = { first: 54, days: 7 };

/** Places are given in metres along the way from Kaminarimon through Nihonbashi to Shiba Park. */
const PLACES = {
  temple: { metres: 0, setting: 'lane', activity: 'leisure' },
  noodles: { metres: 500, setting: 'diner', activity: 'eating' },
  home: { metres: 1500, setting: 'home', activity: 'home' },
  shop: { metres: 1950, setting: 'shop', activity: 'leisure' },
  office: { metres: 4950, setting: 'office', activity: 'work' },
  canteen: { metres: 5450, setting: 'diner', activity: 'eating' },
  gym: { metres: 5900, setting: 'gym', activity: 'leisure' },
  bistro: { metres: 6400, setting: 'diner', activity: 'eating' },
  park: { metres: 9300, setting: 'park', activity: 'leisure' },
} satisfies Record<string, { metres: number; setting: string; activity: Activity }>;

/** Where to go next, the hour to leave for it, and whether by metro. */
type Outing = [place: keyof typeof PLACES, hour: number, metro?: 'metro'];

const MORNING: Outing[] = [
  ['office', 7.9],
  ['canteen', 12.1],
  ['office', 13],
];
const EVENINGS: Outing[][] = [
  [
    ['gym', 17.9],
    ['home', 19.5, 'metro'],
  ],
  [
    ['shop', 17.7, 'metro'],
    ['home', 18.4],
  ],
  [
    ['bistro', 18.2],
    ['home', 19.7, 'metro'],
  ],
];
const DAYS_OFF: Outing[][] = [
  [
    ['temple', 9.6],
    ['noodles', 12],
    ['home', 12.9],
    ['shop', 16.5],
    ['home', 17.1],
  ],
  [
    ['park', 9.8, 'metro'],
    ['bistro', 12.2],
    ['home', 13.8, 'metro'],
  ],
];

/** A stay or a trip, in hours since the campaign began. */
export interface PlannedLeg {
  start: number;
  end: number;
  /** In metres along the way. */
  from: number;
  to: number;
  /** What the camera sees; `walk` depends on the street. */
  setting: string;
  /** Only a stay has one. */
  activity?: Activity;
}

const WALKING_METRES_AN_HOUR = 4700;
const METRO = { metresAnHour: 28_000, waitingHours: 0.13 };

/** What the commuter truly does all week, without a gap. */
export function planWeek(random: Random): PlannedLeg[] {
  const legs: PlannedLeg[] = [];
  let [now, here] = [24 * WEEK.first, PLACES.home as (typeof PLACES)[keyof typeof PLACES]];
  const stayUntil = (end: number): void => {
    legs.push({
      start: now,
      end,
      from: here.metres,
      to: here.metres,
      setting: here.setting,
      activity: here.activity,
    });
  };
  for (let day = WEEK.first; day < WEEK.first + WEEK.days; day++) {
    const outings = isWeekday(day)
      ? [...MORNING, ...EVENINGS[day % EVENINGS.length]]
      : DAYS_OFF[day % DAYS_OFF.length];
    for (const [name, hour, metro] of outings) {
      const start = 24 * day + hour + 0.15 * (random.uniform() - 0.5);
      stayUntil(start);
      const metres = Math.abs(PLACES[name].metres - here.metres);
      now =
        start + (metro ? METRO.waitingHours + metres / METRO.metresAnHour : metres / WALKING_METRES_AN_HOUR);
      legs.push({ start, end: now, from: here.metres, to: PLACES[name].metres, setting: metro ?? 'walk' });
      here = PLACES[name];
    }
  }
  stayUntil(24 * (WEEK.first + WEEK.days) - 0.02);
  return legs;
}

export function metresAt({ start, end, from, to }: PlannedLeg, hour: number): number {
  return from + ((to - from) * (hour - start)) / (end - start);
}
