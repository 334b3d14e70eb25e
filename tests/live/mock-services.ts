import { range } from 'd3';

const HOUR = 3_600_000;
const MEASURED = 'SO2,NO,NO2,NOX,CO,OX,NMHC,CH4,THC,SPM,PM2.5,SP,WD,WS,TEMP,HUM';

// Made-up stations. The third is far from Tokyo.
const STATIONS = [
  { code: '13900010', name: '公園', kind: '一般局', lat: 35.68, lon: 139.75, no2: '0.012', fine: '8' },
  { code: '13900510', name: '大通り', kind: '自排局', lat: 35.69, lon: 139.77, no2: '0.025', fine: '-' },
  { code: '01900010', name: '北の町', kind: '一般局', lat: 43.06, lon: 141.35, no2: '0.003', fine: '4' },
];

const cells = ({ no2, fine }) => `0.001,0.002,${no2},0.02,-,0.031,,,,0.01,${fine},-,南南東,2.5,14.2,60`;
const japan = (time: number) => new Date(time + 9 * HOUR).toISOString();

/** Year, month, day and the hour from 01 to 24, of the hour that ends at a time. */
function dated(end: number) {
  const [year, month, day, hour] = japan(end - HOUR).split(/\D/);
  return [year, month, day, String(Number(hour) + 1).padStart(2, '0')];
}

/** What AEROS would answer for a path, when its newest hour ends at `latest`. */
export function aerosFile(path: string, latest: number): string {
  const ends = range(latest - 47 * HOUR, latest + 1, HOUR);
  const station = STATIONS.find(({ code }) => path.endsWith(`/NoudoTime/${code}/7day.csv`));
  if (path.endsWith('/noudoAll/metadata.json')) {
    return JSON.stringify({ latest: japan(latest).slice(0, 19).replaceAll('-', '/').replace('T', ' ') });
  }
  if (station) {
    const unfilled = `${dated(latest + HOUR).join()}${','.repeat(16)}`;
    return [
      `年,月,日,時,${MEASURED}`,
      ...ends.map((end) => `${dated(end).join()},${cells(station)}`),
      unfilled,
    ].join('\n');
  }
  if (ends.some((end) => path.endsWith(`/noudoAll/${dated(end).join('/')}.csv`))) {
    const rows = STATIONS.map(
      (each) => `${each.code},${cells(each)},${each.name},住所,窓口,${each.kind},3,13,区`,
    );
    return [
      `測定局コード,${MEASURED},測定局名称,住所,問い合わせ先,局種別,地域コード,都道府県コード,市区町村名`,
      ...rows,
    ].join('\n');
  }
  if (path.includes('/kyokuNoudo/')) {
    const rows = STATIONS.map(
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
  const hourly = { time, pm2_5: level(10), nitrogen_dioxide: level(38.2), ozone: level(60) };
  const points = new URL(url, 'http://localhost').searchParams.get('latitude').split(',');
  return JSON.stringify(points.map(() => ({ hourly, hourly_units: { ozone: 'μg/m³' } })));
}
