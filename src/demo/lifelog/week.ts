import { scaleLinear } from 'd3';
import { clamp } from '../../core/clamp';
import { metresAlong, toLat, toLon, toX, toY } from '../../core/geo';
import { NO_LIFELOG, type Lifelog, type Photo, type PhotoLabel } from '../../core/lifelog';
import { seededRandom, type Random } from '../../core/random';
import type { TraceTable } from '../../core/readings';
import type { StudyRoute } from '../../core/study';
import { HOUR, SECOND } from '../../core/time';
import { sunHeightOf } from '../../lifelog';
import type { BackgroundAt } from '../campaign/background';
import { CAMPAIGN_START, CITY } from '../campaign/calendar';
import { displayed } from '../campaign/chance';
import { hash } from './paint';
import { metresAt, planWeek, type PlannedLeg } from './plan';
import { STREETS } from './street';

type Way = (metres: number) => [x: number, y: number];

const CAMERA = { on: 7, off: 21.5, hoursApart: 2 / 60 };
/** A sensor is read beside every so many of the frames taken out of doors by day. */
const FRAMES_PER_READING = 4;
const STRETCHES = [
  { until: 2100, setting: 'lane' },
  { until: 3700, setting: 'riverside' },
  { until: Infinity, setting: 'avenue' },
];
const INDOORS: PhotoLabel = { tags: ['indoors'] };

const instantOf = (hour: number): number => CAMPAIGN_START + Math.round((hour * HOUR) / SECOND) * SECOND;

function wayAlong(routes: readonly StudyRoute[]): Way {
  const [north, south] = ['3', '4'].map((id) => routes.find((route) => route.id === id)!.points);
  const points = [...north.toReversed(), ...south.slice(1)];
  const metres = metresAlong(points);
  const x = scaleLinear(
    metres,
    points.map(([lon]) => toX(CITY, lon)),
  );
  const y = scaleLinear(
    metres,
    points.map(([, lat]) => toY(CITY, lat)),
  );
  return (along) => [x(along), y(along)];
}

/** A phone: brisk and exact on foot, seldom and rough indoors, now and then far out, and silent underground. */
function recordDiary(legs: readonly PlannedLeg[], way: Way, random: Random): TraceTable {
  const fixes: { time: number; lat: number; lon: number; accuracy: number }[] = [];
  for (const leg of legs) {
    for (let hour = leg.start; hour < leg.end && leg.setting !== 'metro';) {
      const resting = leg.activity && random.uniform() < 0.04 ? 400 : 30;
      const accuracy = leg.activity ? resting : 8;
      const [x, y] = way(metresAt(leg, hour)).map((own) => own + (accuracy / 2) * random.normal());
      fixes.push({ time: instantOf(hour), lat: toLat(CITY, y), lon: toLon(CITY, x), accuracy });
      hour += leg.activity ? 0.03 + 0.2 * random.uniform() : 1 / 180;
    }
  }
  return {
    traces: [{ id: 'commuter', start: 0, end: fixes.length }],
    time: Float64Array.from(fixes, (fix) => fix.time),
    lat: Float64Array.from(fixes, (fix) => fix.lat),
    lon: Float64Array.from(fixes, (fix) => fix.lon),
    values: { accuracy: Float32Array.from(fixes, (fix) => fix.accuracy) },
  };
}

function settingAt(leg: PlannedLeg, hour: number): string {
  if (leg.setting === 'walk') return STRETCHES.find(({ until }) => metresAt(leg, hour) < until)!.setting;
  return leg.setting === 'office' && hash(Math.floor(hour), 5) < 0.25 ? 'meeting' : leg.setting;
}

/** The camera's frames, as recipes: none is drawn until it is looked at. */
function wearCamera(
  legs: readonly PlannedLeg[],
  way: Way,
  backgroundAt: BackgroundAt,
  random: Random,
): Pick<Lifelog, 'photos' | 'labels'> {
  const photos: Photo[] = [];
  const labels: Lifelog['labels'] = {};
  for (const leg of legs) {
    for (let seed = Math.ceil(leg.start / CAMERA.hoursApart); seed * CAMERA.hoursApart < leg.end; seed++) {
      const hour = seed * CAMERA.hoursApart;
      if (hour % 24 < CAMERA.on || hour % 24 >= CAMERA.off) continue;
      const [id, time] = [`frame-${seed}`, instantOf(hour)];
      const scene = { setting: settingAt(leg, hour), seed, pm25: 0, sunHeight: 0, cloud: 0 };
      photos.push({ id, name: id, time, scene });
      if (!STREETS[scene.setting]) {
        labels[id] = INDOORS;
        continue;
      }
      const { pm25, humidity } = backgroundAt(...way(metresAt(leg, hour)), hour);
      scene.pm25 = pm25;
      scene.sunHeight = sunHeightOf({ time, position: CITY });
      scene.cloud = clamp((humidity - 40) / 60, 0, 1);
      if (seed % FRAMES_PER_READING === 0 && scene.sunHeight > 5)
        labels[id] = { pm25: displayed(pm25 * (1 + 0.08 * random.normal())) };
    }
  }
  return { photos, labels };
}

/** One commuter's simulated week, with a phone in their pocket and a camera on their chest. */
export function simulateCommuter(
  routes: readonly StudyRoute[],
  backgroundAt: BackgroundAt,
  seed: number,
): Lifelog {
  const random = seededRandom(seed);
  const legs = planWeek(random);
  const way = wayAlong(routes);
  return {
    ...NO_LIFELOG,
    diary: recordDiary(legs, way, random),
    ...wearCamera(legs, way, backgroundAt, random),
  };
}
