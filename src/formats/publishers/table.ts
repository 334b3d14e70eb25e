import type { Note } from '../../core/messages';
import type { Conventions, Sheet } from '../table/sheet';
import { text } from '../text';
import { sessionsAsRows } from './aircasting';
import { hoursAsRows } from './nies-archive';
import { inDegrees } from './nies-list';
import { sitesAsRows } from './uk-air';

/** One layout of a network or an instrument. Patterns match a whole cell, as `spelling` leaves it. */
export interface Publisher extends Conventions {
  name: string;
  /** Each is found among the titles and headings. */
  marks: string[];
  /** For a file that has none. Its marks are then the first cells of a row. */
  headings?: string[];
  /** For a layout whose rows are not readings. */
  reshape?: (sheet: Sheet) => Sheet;
  /** What the user should know of such data. */
  caveat?: Note;
}

const each = (roles: string, unit: string): Record<string, string> =>
  Object.fromEntries(roles.split(' ').map((role) => [role, unit]));

// prettier-ignore
const AEROS = {
  name: 'AEROS', kind: 'stations', zone: 'Asia/Tokyo', hourEnding: true,
  // The live tables leave the units out of their headings.
  units: { ...each('so2 no no2 nox o3 co nmhc ch4 thc', 'ppm'), ...each('spm sp', 'mg/m³'), temperature: '°C', wind_speed: 'm/s' },
} as const;

/** The parameters of AQS, by the names that its files and AirNow's give them. */
// prettier-ignore
const US_PARAMETERS = {
  'pm2\\.5(-88101|-88502| - principal| - local conditions)|acceptable pm2\\.5 aqi .*': 'pm25',
  'pm10(-81102|-85101| - principal| - lc| total 0-10um stp)': 'pm10',
  'black carbon pm2\\.5 (at 880 nm|lc|stp)': 'bc', 'oxides of nitrogen.*': 'nox', rhum: 'humidity',
  'wind speed - resultant|rws': 'wind_speed', 'wind direction - resultant|rwd': 'wind_direction',
  'barometric pressure|barpr': 'pressure',
};

const AEROSOL = '(aerosol|mass)( conc\\w*\\.?)?( ?[[(].*)?';

/** The first that fits is taken. */
// prettier-ignore
export const PUBLISHERS: Publisher[] = [
  { ...AEROS, marks: ['測定局コード', '日付.*', '時'] },
  { ...AEROS, marks: ['年', '時', 'nmhc.*', 'spm.*'] },
  { name: 'NIES', marks: ['国環研局番', '緯度.?度.?', '経度.?度.?'], reshape: inDegrees },
  { name: 'NIES', marks: ['測定年度', '測定局コード', '測定項目コード', '01h'], reshape: hoursAsRows,
    zone: 'Asia/Tokyo', hourEnding: true, units: each('so2 no no2 nox o3', 'ppb') },

  { name: 'EEA', marks: ['airqualitystationeoicode'], kind: 'stations', rest: 'ignore',
    names: { airqualitystationeoicode: 'station', airqualitystationtype: 'kind', datetimebegin: 'time', airpollutant: 'parameter',
      unitofmeasurement: 'unit', 'nox as no2': 'nox' } },
  { name: 'EEA', marks: ['samplingpoint', 'pollutant', 'start', 'aggtype'], kind: 'stations', zone: '+01:00', rest: 'ignore',
    names: { samplingpoint: 'station', 1: 'so2', 5: 'pm10', 7: 'o3', 8: 'no2', 9: 'nox', 10: 'co', 38: 'no', 6001: 'pm25' } },
  { name: 'UK-AIR', marks: ['.*all data gmt hour ending.*', 'date', 'time', 'status'], reshape: sitesAsRows,
    zone: 'UTC', hourEnding: true, dateOrder: 'dmy', invalid: /^S$/i,
    names: { 'nitrogen oxides as nitrogen dioxide': 'nox', 'black carbon \\(880 ?nm\\)': 'bc', 'modelled temperature': 'temperature',
      'modelled wind speed': 'wind_speed', 'modelled wind direction': 'wind_direction' } },
  { name: 'openair', marks: ['site', 'code', 'date', 'nox?|no2|o3|pm10|pm2\\.5'], kind: 'stations', zone: 'UTC',
    names: { code: 'station', site: 'name' }, caveat: text.openair,
    units: { ...each('so2 no no2 nox o3', 'µg/m³'), co: 'mg/m³', temperature: '°C', wind_speed: 'm/s' } },

  { name: 'AQS', marks: ['state code', 'site num(ber)?', 'date gmt', 'sample measurement'], kind: 'stations', rest: 'ignore',
    names: { ...US_PARAMETERS, 'state code': 'station', 'county code': 'station', 'site num(ber)?': 'station' } },
  { name: 'AirNow', marks: ['site aqs', 'param', 'qc code'], kind: 'stations', dateOrder: 'mdy', rest: 'ignore', invalid: /^[4-9]$/,
    names: { ...US_PARAMETERS, 'site aqs': 'station', site: 'name', param: 'parameter' } },
  { name: 'AirNow', marks: ['date \\(lt\\)', 'raw conc\\.?', 'qc name'], kind: 'stations', hourEnding: true, rest: 'ignore',
    names: { ...US_PARAMETERS, 'raw conc\\.?': 'value', 'conc\\.? unit': 'unit' } },
  { name: 'AirNow', marks: ['aqsid', 'validdate', 'validtime'], kind: 'stations', zone: 'UTC', dateOrder: 'mdy', rest: 'ignore',
    names: { aqsid: 'station', 'validdate|validtime': 'time', '.* (measured|aqi)|status': 'ignore' } },

  { name: 'OpenAQ', marks: ['parameter\\.name', '(period\\.)?datetimefrom\\.utc'], kind: 'stations', rest: 'ignore', invalid: /^true$/i,
    names: { '(period\\.)?datetimefrom\\.utc': 'time', 'parameter\\.units': 'unit', hasflags: 'validity' } },
  { name: 'OpenAQ', marks: ['location ?id', 'parameter', 'value', 'datetime ?from.*'], kind: 'stations' },
  { name: 'OpenAQ', marks: ['location ?id', 'parameter', 'value'], kind: 'stations', hourEnding: true },
  { name: 'OpenAQ', marks: ['location', 'country', '(date\\.)?utc', 'parameter', 'value'], kind: 'stations', hourEnding: true,
    names: { '(date\\.)?local': 'ignore' } },

  { name: 'Sensor.Community', marks: ['sensor id', 'sensor type', 'location', 'timestamp'], zone: 'UTC', kind: 'stations', fixed: true,
    names: { p0: 'pm1', p1: 'pm10', p2: 'pm25', location: 'other' }, units: { temperature: '°C', pressure: 'Pa' }, caveat: text.lowCost },
  { name: 'PurpleAir', marks: ['time stamp|utcdatetime|created at', 'pm2[. ]5 (atm|cf ?1|alt).*', 'time stamp|mac address|uptimeminutes'],
    names: { 'pm2[. ]5 atm( a| ug/m3)?': 'pm25', 'pm2[. ]5 cf ?1( a| ug/m3)?': 'pm25', 'pm2[. ]5 alt( a)?': 'pm25',
      'pm10[. ]0 atm( a| ug/m3)?': 'pm10', 'pm10[. ]0 cf ?1( a| ug/m3)?': 'pm10', 'pm1[. ]0 atm( a| ug/m3)?': 'pm1',
      'pm1[. ]0 cf ?1( a| ug/m3)?': 'pm1', 'humidity a': 'humidity', 'temperature a': 'temperature', 'mac address': 'device' },
    units: { temperature: '°F', pressure: 'hPa' }, fixed: true, caveat: text.purpleAir },

  // Each channel is logged in a row of its own, within a second of the others.
  { name: 'AirCasting', marks: ['session name', '\\d+:measurement value'], reshape: sessionsAsRows, channelSpread: 900 },
  { name: 'AirBeam', marks: ['\\d+', '[\\da-f]{8}(-[\\da-f]{4}){3}-[\\da-f]{12}', '\\d\\d?/\\d\\d?/\\d+', '[\\d:]+'], dateOrder: 'mdy',
    headings: ['', 'session', 'date', 'time', 'lat', 'lon', 'temperature (°F)', 'temperature (°C)', 'temperature (K)', 'humidity', 'pm1', 'pm25', 'pm10'],
    names: { 'temperature \\([°]?[fk]\\)': 'ignore' } },
  // A photometer weighs whatever its inlet lets through, and the file does not say which inlet was on.
  { name: 'TSI', marks: ['trakpro .*|dusttrak.*|sidepak.*', AEROSOL], names: { [AEROSOL]: 'inlet' } },
  { name: 'TSI CPC', marks: ['(concentration|conc\\.?) ?\\(#/cm.*'], footer: /^comment for sample/i,
    names: { '(concentration|conc\\.?) ?\\(#/cm.*': 'ufp' }, units: { ufp: '/cm³' } },
  { name: 'microAeth', marks: ['ref', 'sen', 'atn', 'bc.*'], names: { 'temp.*': 'PCB temp' }, units: { bc: 'ng/m³' } },
  { name: 'microAeth', marks: ['datum id', 'ir bc[c1].*'], names: { 'ir bcc( ?\\(.*)?': 'bc', 'ir bc1( ?\\(.*)?': 'bc' }, units: { bc: 'ng/m³' } },
  { name: 'RETIGO', marks: ['east longitude.*', 'north latitude.*'], names: { 'wind magnitude.*': 'wind_speed' } },
];
