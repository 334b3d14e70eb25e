import { range } from 'd3';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const MEASURED = 'SO2,NO,NO2,NOX,CO,OX,NMHC,CH4,THC,SPM,PM2.5,SP,WD,WS,TEMP,HUM';

// AEROS writes two spaces for what a station does not measure, and a dash for what it missed.
const [NONE, MISSED] = ['  ', '-'];

// Positions are in the Tokyo Datum, as AEROS gives most. Only Hibiya is a real station; the readings are made up.
const FEW = [
  ['13101510', '日比谷交差点', '自排局', 35.672222, 139.761111, '0.025', NONE, MISSED],
  ['13900010', '公園', '一般局', 35.68, 139.75, '0.012', '0.031', '8'],
  ['27900010', '西の町', '一般局', 34.69, 135.51, '0.009', '0.040', '41'],
];

/** Round those, enough of each kind to tell what a main road adds. */
const RING = range(12).map((i) => {
  const [lat, lon] = [35.68 + 0.05 * Math.sin(i / 1.91), 139.76 + 0.06 * Math.cos(i / 1.91)];
  const [kind, no2, ox] = i % 2 ? ['自排局', '0.028', NONE] : ['一般局', '0.012', '0.031'];
  return [`139001${10 + i}`, `第${i + 1}局`, kind, lat.toFixed(6), lon.toFixed(6), no2, ox, '8'];
});

interface Network {
  /** A city's worth of stations, and not only three. */
  city?: boolean;
  /** After this, nothing else is reported. */
  onlyOxidantFrom?: number;
}

const japan = (time: number) => new Date(time + 9 * HOUR).toISOString();

/** Year, month, day and the hour from 01 to 24, of the hour that ends at a time. */
function dated(end: number) {
  const [year, month, day, hour] = japan(end - HOUR).split(/\D/);
  return [year, month, day, String(Number(hour) + 1).padStart(2, '0')];
}

/** The end of the newest hour that AEROS has at a time: it publishes each 61 minutes late. */
export const publishedBy = (now: number) => Math.floor((now - 61 * MINUTE) / HOUR) * HOUR;

/** What AEROS would answer for a path, when its newest hour ends at `latest`. */
export function aerosFile(
  path: string,
  latest: number,
  { city, onlyOxidantFrom = Infinity }: Network = {},
): string {
  const stations = [...FEW, ...(city ? RING : [])].map(([code, name, kind, lat, lon, no2, ox, fine]) => ({
    code,
    name,
    kind,
    lat,
    lon,
    no2,
    ox,
    fine,
  }));
  const ends = range(latest - 47 * HOUR, latest + 1, HOUR);
  const cells = (station: (typeof stations)[number], end: number) => {
    const [no2, fine] = end > onlyOxidantFrom ? [MISSED, MISSED] : [station.no2, station.fine];
    return `${NONE},0.002,${no2},0.02,-,${station.ox},${NONE},${NONE},${NONE},0.010,${fine},${NONE},南南東,2.5,14,60`;
  };
  if (path.endsWith('/noudoAll/metadata.json')) {
    const stamp = japan(latest).slice(0, 19).replaceAll('-', '/').replace('T', ' ');
    return JSON.stringify({ latest: stamp, oldest: '2021/01/25 00:00:00', interval: '3600' });
  }
  const station = stations.find(({ code }) => path.endsWith(`/NoudoTime/${code}/7day.csv`));
  if (station) {
    const unfilled = `${dated(latest + HOUR).join()}${`,${NONE}`.repeat(16)}`;
    const rows = ends.map((end) => `${dated(end).join()},${cells(station, end)}`);
    return [`年,月,日,時,${MEASURED}`, ...rows, unfilled].join('\n');
  }
  const hour = ends.find((end) => path.endsWith(`/noudoAll/${dated(end).join('/')}.csv`));
  if (hour) {
    const rows = stations.map(
      (each) => `${each.code},${cells(each, hour)},${each.name},住所,窓口,${each.kind},3,13,区`,
    );
    return [
      `測定局コード,${MEASURED},測定局名称,住所,問い合わせ先,局種別,地域コード,都道府県コード,市区町村名`,
      ...rows,
    ].join('\n');
  }
  if (path.includes('/kyokuNoudo/')) {
    const rows = stations.map(
      ({ lat, lon, code, name, kind }) => `${lat},${lon},${code},${name},住所,${kind},窓口,13`,
    );
    return ['緯度,経度,測定局コード,測定局名称,所在地,測定局種別,問い合わせ先,都道府県コード', ...rows].join(
      '\n',
    );
  }
  return '<!DOCTYPE html><title>そらまめくん</title>';
}

/** What Open-Meteo would answer: 10 µg/m³ of PM2.5, and gases that come to 20 and 30 ppb. */
export function modelAnswer(url: string, now: number): string {
  const time = range(-48, 48).map((hour) => (Math.floor(now / HOUR) + hour) * 3600);
  const level = (value: number) => time.map((_, hour) => (hour === 1 ? null : value));
  const hourly = { time, pm2_5: level(10), nitrogen_dioxide: level(38.88), ozone: level(60.84) };
  const points = new URL(url, 'http://localhost').searchParams.get('latitude').split(',');
  return JSON.stringify(points.map(() => ({ hourly, hourly_units: { ozone: 'μg/m³' } })));
}
