import * as z from 'zod/mini';
import { rounded } from '../core/csv';
import type { Position } from '../core/geo';
import { note, say } from '../core/messages';
import { Problem } from '../core/problem';
import type { Station, StationTable } from '../core/readings';
import { HOUR, SECOND } from '../core/time';
import { fetchJson } from './request';
import { text } from './text';

interface ModelRequest {
  now: number;
  /** The middle of the area to read. */
  area: Position;
  address?: string;
  timeoutSeconds?: number;
}

const OPEN_METEO = 'https://air-quality-api.open-meteo.com/v1/air-quality';
const service = 'Open-Meteo';

const VARIABLES = { pm25: 'pm2_5', no2: 'nitrogen_dioxide', o3: 'ozone' } as const;
type Modelled = keyof typeof VARIABLES;
const MODELLED = Object.keys(VARIABLES) as Modelled[];

/** µg/m³ in one of our units, at the density of air that Open-Meteo assumes. */
const MASS_FACTORS: Record<Modelled, number> = { pm25: 1, no2: 1.944, o3: 2.028 };

/** Far enough for the best time to leave, and for the trip itself. */
const FORECAST = 15 * HOUR;

const series = z.optional(z.array(z.nullable(z.number())));
const point = z.object({
  hourly: z.object({ time: z.array(z.number()), pm2_5: series, nitrogen_dioxide: series, ozone: series }),
});
const answer = z.union([z.array(point), point]);

/** In degrees. */
const HALF_SQUARE = 0.05;

/** The middle of the area and its corners. The model's cells are wider than all of it. */
function modelSites(area: Position): Station[] {
  const corners = [1, -1].flatMap((north) => [-1, 1].map((east) => ({ north, east })));
  return [{ north: 0, east: 0 }, ...corners].map(({ north, east }, i) => ({
    id: `model-${i + 1}`,
    name: say(note(text.modelPoint, { number: i + 1 }), 'ja'),
    englishName: say(note(text.modelPoint, { number: i + 1 }), 'en'),
    kind: 'general',
    lat: rounded(area.lat + north * HALF_SQUARE, 2),
    lon: rounded(area.lon + east * HALF_SQUARE, 2),
  }));
}

/** The CAMS model's last week and next hours, as if from general stations. */
export async function readModel({
  now,
  area,
  address = OPEN_METEO,
  timeoutSeconds,
}: ModelRequest): Promise<StationTable> {
  const asked = modelSites(area);
  const query = new URLSearchParams({
    latitude: asked.map(({ lat }) => lat).join(),
    longitude: asked.map(({ lon }) => lon).join(),
    hourly: Object.values(VARIABLES).join(),
    timeformat: 'unixtime',
    past_days: '7',
    forecast_days: '2',
  });
  const points = [await fetchJson({ service, url: `${address}?${query}`, timeoutSeconds }, answer)].flat();
  const rows = points.slice(0, asked.length).flatMap(({ hourly }, site) =>
    hourly.time
      .map((seconds, hour) => ({
        site,
        time: seconds * SECOND,
        at: (of: Modelled) => hourly[VARIABLES[of]]?.[hour] ?? NaN,
      }))
      .filter(({ time, at }) => time <= now + FORECAST && MODELLED.some((pollutant) => at(pollutant) >= 0)),
  );
  // An answer that says nothing of the present hour would pass for current when it is not.
  if (!rows.some(({ time }) => Math.abs(time - now) <= HOUR)) throw new Problem(text.empty, { service });
  const columns = MODELLED.map((pollutant) => {
    const column = Float32Array.from(rows, ({ at }) => at(pollutant) / MASS_FACTORS[pollutant]);
    return [pollutant, column] as const;
  });
  return {
    modelled: true,
    sites: asked.slice(0, points.length),
    site: Uint32Array.from(rows, ({ site }) => site),
    time: Float64Array.from(rows, ({ time }) => time),
    values: Object.fromEntries(columns.filter(([, column]) => column.some((value) => value >= 0))),
  };
}
