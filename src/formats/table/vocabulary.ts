import { POLLUTANT_TABLE, type PollutantRow } from '../../core/pollutants';
import { mapValues } from '../../core/records';
import {
  COORDINATE,
  DEGREES_PER_POINT,
  gas,
  LENGTH,
  PARTICLE_COUNT,
  PARTICLES,
  SPEED,
  TRACE_GAS,
  type Conversions,
  type Unit,
} from './units';

// Names are written as `plainName` leaves them: in lower case, without spaces or punctuation.

/** The columns that say when, where and whose a row is. Earlier names are preferred. */
const KEYS = {
  time: `time timestamp datetime datetimeutc timeutc utc utctime utcdatetime dateutc timestamputc datetimelocal
    localtime timelocal localdatetime timestamplocal date datelocal localdate dategmt timegmt utcdate dateandtime
    timeofday clock epoch epochtime unix unixtime unixtimestamp timestampms timems ts recordedat measuredat createdat
    observedat startedat starttime start startdate datetimefrom hourending hourbeginning timeending enddate endtime
    recordingtimestamp gpstime when datum zeit uhrzeit fecha hora 日時 測定日時 観測日時 記録日時 年月日時 日付時刻 時刻 測定時刻 時間
    日付 年月日 測定日 測定年月日 タイムスタンプ`,
  elapsed: 'elapsed elapsedtime 経過時間',
  year: 'year yyyy 年',
  month: 'month 月',
  day: 'day 日',
  hour: 'hour hr hh 時',
  minute: 'minute 分',
  second: 'second sec 秒',
  zone: 'timezone tz zone utcoffset timezoneoffset タイムゾーン',
  lat: 'lat latitude gpslat gpslatitude positionlat sitelatitude latdd northlatitude 緯度 北緯',
  lon: 'lon lng long longitude gpslon gpslng gpslong gpslongitude positionlong sitelongitude londd eastlongitude 経度 東経',
  position: 'position geometry wkt coordinates coords latlon latlng latlong gps 緯度経度 座標 位置',
  northSouth: 'ns latref gpslatituderef',
  eastWest: 'ew lonref gpslongituderef',
  station: `station stationid stationcode stationno site siteid sitecode locationid monitor monitorid 測定局コード
    国環研局番 局番 局コード 測定局 地点コード 地点番号 観測所番号 地点 観測所 局`,
  name: 'stationname sitename locationname name location 測定局名称 測定局名 局名 地点名 観測所名 名称',
  englishName: 'nameromaji englishname nameen 測定局名ローマ字',
  kind: 'kind stationkind stationtype sitetype 測定局区分 局種別 測定局種別 種別 局区分 区分',
  trace: `trace traceid track trackid trackname walk walkid trip tripid session sessionname sessionid ride
    トレース トラック 軌跡 セッション`,
  device:
    'device deviceid devicename sensor sensorid sensorindex serial serialnumber id code 機器 端末 センサー センサーid コード',
  person: 'person personid participant participantid user userid walker subject 参加者 被験者 測定者',
  route: 'route routeid ルート コース 経路',
  calibrated: 'calibratedfor',
  parameter: 'parameter parametername pollutant variable species 項目 測定項目',
  value: 'value measurement samplemeasurement concentration 値 測定値',
  unit: 'unit units unitsofmeasure 単位',
  validity: 'validity valid isvalid qc qcname qccode qcflag qaqc qualityflag flag status 有効 フラグ',
};

export type Key = keyof typeof KEYS;

function conversionsFor({ unit, massFactor = 1 }: PollutantRow): Conversions {
  return unit === 'ppb' ? gas(massFactor) : unit === 'µg/m³' ? PARTICLES : PARTICLE_COUNT;
}

/** Measured things with the units that they convert from. Gas densities are at 20 °C. */
const QUANTITIES: Record<string, [names: string, Conversions]> = {
  ...mapValues(POLLUTANT_TABLE, (row, name): [string, Conversions] => [
    `${name} ${row.headings}`.trim(),
    conversionsFor(row),
  ]),
  temperature: [
    'temperature temp temperature2m atemp 気温 温度',
    { '°C': [1], '°F': [5 / 9, -160 / 9], K: [1, -273.15], '0.1 °C': [0.1] },
  ],
  humidity: ['humidity relativehumidity rh hum humid relhum relativehumidity2m 湿度 相対湿度', { '%': [1] }],
  wind_speed: ['windspeed ws wspd wspm windspeed10m 風速', SPEED],
  wind_direction: [
    'winddirection wd wdir winddir winddirection10m 風向',
    { '°': [1], '16 points': [DEGREES_PER_POINT] },
  ],
  pm1: ['pm1', PARTICLES],
  sp: ['sp 浮遊粉じん', PARTICLES],
  so2: ['so2 sulphurdioxide sulfurdioxide 二酸化硫黄', gas(2.66)],
  co: ['co carbonmonoxide 一酸化炭素', { ...TRACE_GAS, 'mg/m³': [1 / 1.165], 'µg/m³': [1 / 1165] }],
  co2: ['co2 carbondioxide 二酸化炭素', TRACE_GAS],
  nmhc: ['nmhc 非メタン炭化水素', TRACE_GAS],
  ch4: ['ch4 methane メタン', TRACE_GAS],
  thc: ['thc 全炭化水素', TRACE_GAS],
  pressure: ['pressure 気圧', { hPa: [1], kPa: [10], Pa: [0.01] }],
  heart_rate: ['heartrate heart pulse 心拍 心拍数', { bpm: [1] }],
  altitude: ['altitude alt elevation ele 標高 高度', LENGTH],
  accuracy: ['accuracy horizontalaccuracy hacc positionerror 精度', LENGTH],
  speed: ['speed 速度', SPEED],
};

export const QUANTITY_NAMES = Object.keys(QUANTITIES);

const NAMED = new Map(
  [...Object.entries(KEYS), ...Object.entries(QUANTITIES).map(([role, [names]]) => [role, names])].flatMap(
    ([role, names]) => names.split(/\s+/).map((name, rank) => [name, { role, rank }] as const),
  ),
);

/** The key or quantity that a plain name stands for, and its rank among the names of that role. */
export function roleNamed(name: string): { role: string; rank: number } | undefined {
  return NAMED.get(name);
}

export const isQuantity = (role: string): boolean => Object.hasOwn(QUANTITIES, role);

/** The gases that one country writes in ppb and the next in µg/m³. */
export const isGas = (role: string): boolean => unitsOf(role)[0] === 'ppb';

export const isKey = (role: string): role is Key => Object.hasOwn(KEYS, role);

export function conversionsOf(role: string): Conversions {
  if (role === 'lat' || role === 'lon') return COORDINATE;
  return isQuantity(role) ? QUANTITIES[role][1] : {};
}

/** The units that a role may be written in, starting with the one it is kept in. */
export function unitsOf(role: string): Unit[] {
  return Object.keys(conversionsOf(role)) as Unit[];
}
