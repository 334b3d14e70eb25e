import { greatest } from 'd3';
import { toX, toY } from '../../core/geo';
import { messages, note, type Note } from '../../core/messages';
import { indexPoints } from '../../core/point-index';
import type { Pollutant } from '../../core/pollutants';
import { ROAD_CLASSES, type StreetPoints } from '../../core/streets';
import type { AirModel } from '../fit';
import { queueAt, trappingAt } from './share';
import { keptPattern } from './street-air';

/** A `change` is against what the map alone implies, or for a district against the stations' own: 0.2 is 20% more. */
export type StreetReason =
  | {
      code: 'unknown' | 'tunnel' | 'mainRoad' | 'throughRoad' | 'junction' | 'canyon' | 'quiet' | 'noTraffic';
    }
  | { code: 'nearMainRoad'; metres: number }
  | { code: 'denseDistrict' | 'openDistrict' | 'surveyed' | 'measuredNearby'; change: number }
  | { code: 'walked'; days: number; change: number };

const [SECONDARY, TERTIARY, SERVICE] = (['secondary', 'tertiary', 'service'] as const).map((name) =>
  ROAD_CLASSES.indexOf(name),
);

/** A path this near is the road's pavement, and one further off gets little of its exhaust. */
const [PAVEMENT_METRES, REACH_METRES] = [18, 120];
/** A measurement this near is of the street itself. */
const MEASURED_METRES = 40;
/** Smaller effects are not worth a reader's attention. */
const NOTABLE = 0.1;

function trafficReasons({ streets }: StreetPoints, row: number): StreetReason[] {
  const [roadClass, metres] = [streets.roadClass[row], streets.mainRoadMetres[row]];
  if (Number.isNaN(roadClass)) return [{ code: 'unknown' }];
  if (streets.tunnel[row]) return [{ code: 'tunnel' }];
  const reasons: StreetReason[] = [];
  if (roadClass <= SECONDARY || metres <= PAVEMENT_METRES) reasons.push({ code: 'mainRoad' });
  else {
    if (roadClass === TERTIARY) reasons.push({ code: 'throughRoad' });
    if (metres <= REACH_METRES) reasons.push({ code: 'nearMainRoad', metres: 10 * Math.round(metres / 10) });
  }
  if (!reasons.length) return [{ code: roadClass > SERVICE ? 'noTraffic' : 'quiet' }];
  if (queueAt(streets, row) > 0.3) reasons.push({ code: 'junction' });
  if (trappingAt(streets, row) > 1 + 2 * NOTABLE) reasons.push({ code: 'canyon' });
  return reasons;
}

/** Why one of the points that `streetAir` was given has its air, starting with its traffic. */
export function streetReasons(
  model: AirModel,
  points: StreetPoints,
  row: number,
  pollutant: Pollutant,
): StreetReason[] {
  const reasons = trafficReasons(points, row);
  const pattern = keptPattern(model, points).pollutants[pollutant];
  if (!pattern) return reasons;
  const [district, change] = [pattern.district[row] - 1, pattern.measured[row] - 1];
  // Ozone is low where traffic is dense.
  const dense = district > 0 === (pollutant !== 'o3');
  if (Math.abs(district) > NOTABLE)
    reasons.push({ code: dense ? 'denseDistrict' : 'openDistrict', change: district });
  const [correction, { plane }] = [model.street.corrections[pollutant], model.network.frame];
  const [x, y] = [toX(plane, points.lon[row]), toY(plane, points.lat[row])];
  const here = correction ? indexPoints(correction.sites).neighbors(x, y, Infinity, MEASURED_METRES) : [];
  const days = greatest(here.map((site) => correction!.days[site]).filter(Number.isFinite));
  if (days) reasons.push({ code: 'walked', days, change });
  else if (here.length) reasons.push({ code: 'surveyed', change });
  else if (Math.abs(change) > NOTABLE) reasons.push({ code: 'measuredNearby', change });
  return reasons;
}

const AGAINST_MAP = {
  en: '{way, select, up {, {percent}% above what the map suggests} down {, {percent}% below what the map suggests} other {}}',
  ja: '{way, select, up {（地図からの推定より {percent}% 高い）} down {（地図からの推定より {percent}% 低い）} other {}}',
};

const text = messages<StreetReason['code']>('air.reason', {
  unknown: { en: 'Nothing is known of this street', ja: 'この道の情報がありません' },
  tunnel: { en: 'A road tunnel, which holds exhaust', ja: '排気ガスがこもる道路トンネル' },
  mainRoad: { en: 'On a main road', ja: '幹線道路沿い' },
  throughRoad: { en: 'A street with through traffic', ja: '通過交通のある道' },
  nearMainRoad: { en: 'A main road {metres} m away', ja: '幹線道路まで {metres} m' },
  junction: { en: 'Near a junction of main roads', ja: '幹線道路の交差点の近く' },
  canyon: { en: 'A canyon: buildings on both sides trap exhaust', ja: '両側の建物で排気ガスがこもる道' },
  quiet: { en: 'A quiet street, away from main roads', ja: '幹線道路から離れた静かな道' },
  noTraffic: { en: 'A path without cars, away from main roads', ja: '幹線道路から離れた、車の通らない道' },
  denseDistrict: { en: 'A densely built district with much traffic', ja: '建物と交通の多い地区' },
  openDistrict: { en: 'Open ground around, such as parks or water', ja: '周囲に公園や水辺などの開けた土地' },
  walked: {
    en: `Measured on {days, plural, one {# day} other {# days}}${AGAINST_MAP.en}`,
    ja: `{days} 日分の測定あり${AGAINST_MAP.ja}`,
  },
  surveyed: { en: `Measured in a survey${AGAINST_MAP.en}`, ja: `調査の測定値あり${AGAINST_MAP.ja}` },
  measuredNearby: {
    en: `Like measured streets nearby${AGAINST_MAP.en}`,
    ja: `近くの似た道の測定値から補正${AGAINST_MAP.ja}`,
  },
});

export function reasonNote({ code, ...figures }: StreetReason): Note {
  const change = 'change' in figures ? figures.change : 0;
  const percent = Math.round(100 * Math.abs(change));
  return note(text[code], { ...figures, percent, way: percent < 5 ? 'level' : change > 0 ? 'up' : 'down' });
}
