import { planeAt, toLat, toLon } from '../../src/core/geo';
import { seededRandom } from '../../src/core/random';
import type { TraceTable } from '../../src/core/readings';
import { SECOND } from '../../src/core/time';
import { staysOf } from '../../src/lifelog/activities/label';
import { peopleOf } from '../../src/lifelog/people/people';
import { DEFAULT_STAY_SETTINGS, STAY_METHODS } from '../../src/lifelog/stays/stay';
import { timed, type Benchmark, type BenchRow } from '../row';

const FIXES = 1_000_000;
/** At a fix every five seconds: an hour's rest, then twenty minutes' walk. */
const [RESTING, WALKING] = [720, 240];

function wanderings(): TraceTable {
  const { normal, uniform } = seededRandom(1);
  const city = planeAt({ lat: 35.68, lon: 139.77 });
  const [time, lat, lon] = [0, 1, 2].map(() => new Float64Array(FIXES));
  let [x, y, heading] = [0, 0, 0];
  for (let fix = 0; fix < FIXES; fix++) {
    if (fix % (RESTING + WALKING) < RESTING) heading = 2 * Math.PI * uniform();
    else [x, y] = [x + 6.5 * Math.cos(heading), y + 6.5 * Math.sin(heading)];
    time[fix] = Date.UTC(2024, 0, 1) + 5 * SECOND * fix;
    lat[fix] = toLat(city, y + 6 * normal());
    lon[fix] = toLon(city, x + 6 * normal());
  }
  return { traces: [{ id: 'phone', start: 0, end: FIXES }], time, lat, lon, values: {} };
}

const benchmark: Benchmark = async () => {
  const table = wanderings();
  const rows: BenchRow[] = [];
  for (const method of STAY_METHODS) {
    const [ms, { stays }] = await timed(() =>
      staysOf(table, peopleOf(table)[0], { ...DEFAULT_STAY_SETTINGS, method, zone: 'Asia/Tokyo' }),
    );
    const detail = `budget 1,000 ms; ${stays.length} stays of ${Math.ceil(FIXES / (RESTING + WALKING))}, placed and named`;
    rows.push({
      name: `stays in a million fixes, ${method}`,
      ours_ms: ms,
      peer: null,
      peer_ms: null,
      detail,
    });
  }
  return rows;
};

export default benchmark;
