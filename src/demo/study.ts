import { importOf } from '../core/measurements';
import { seededRandom } from '../core/random';
import { newStudy, type Study } from '../core/study';
import { backgroundOf } from './campaign/background';
import { ZONE } from './campaign/calendar';
import { simulateColocation } from './campaign/colocation';
import { simulateRegion } from './campaign/region';
import { simulateStations } from './campaign/stations';
import { simulateWalks } from './campaign/walks';
import { simulateCommuter } from './lifelog/week';
import { tokyoRoutes } from './tokyo/routes';
import { tokyoStreets } from './tokyo/streets';

/** The Tokyo campaign of March and April 2019, simulated. The same seed gives the same study. */
export function demoStudy(seed = 2019): Study {
  const random = seededRandom(seed);
  const backgroundAt = backgroundOf(simulateRegion(random), random);
  const streets = tokyoStreets();
  const routes = tokyoRoutes(streets.lines);
  const stations = simulateStations(backgroundAt, random);
  const { traces, sensors } = simulateWalks({ routes, lines: streets.lines }, backgroundAt, random);
  return newStudy({
    id: 'demo',
    name: 'Tokyo demo',
    origin: 'simulated',
    zone: ZONE,
    imports: [
      importOf('simulator', { stations, traces }),
      importOf('co-location week', simulateColocation(sensors, backgroundAt, random)),
    ],
    routes,
    streets,
    lifelog: simulateCommuter(routes, backgroundAt, seed),
  });
}
