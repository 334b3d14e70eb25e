import { messages, type Words } from '../../../core/messages';
import { QUANTITY_NAMES } from '../../../formats';
import { quantityName } from '../../../figures/quantity-names';
import { useText } from '../../state/preferences';

const KEYS = messages('roles', {
  time: { en: 'Time', ja: '日時' },
  lat: { en: 'Latitude', ja: '緯度' },
  lon: { en: 'Longitude', ja: '経度' },
  position: { en: 'Latitude and longitude', ja: '緯度と経度' },
  northSouth: { en: 'North or south', ja: '北緯・南緯の別' },
  eastWest: { en: 'East or west', ja: '東経・西経の別' },
  station: { en: 'Station', ja: '測定局' },
  name: { en: 'Name', ja: '名称' },
  englishName: { en: 'English name', ja: '英語の名称' },
  kind: { en: 'Kind of station', ja: '局の種別' },
  trace: { en: 'Trace', ja: '軌跡' },
  device: { en: 'Sensor', ja: 'センサー' },
  calibrated: { en: 'Calibrated for', ja: '校正済みの項目' },
  person: { en: 'Person', ja: '測定者' },
  route: { en: 'Route', ja: 'ルート' },
  parameter: { en: 'Parameter', ja: '測定項目' },
  value: { en: 'Value', ja: '測定値' },
  unit: { en: 'Unit', ja: '単位' },
  validity: { en: 'Validity flag', ja: '有効・無効の印' },
});

const FATES = messages('roles', {
  other: { en: 'Keep as it is', ja: 'そのまま残す' },
  ignore: { en: 'Leave out', ja: '読み込まない' },
});

const NAMES = new Map<string, Words>(Object.entries({ ...KEYS, ...FATES }));

/** What a column can be read as. */
export const ROLES = [...Object.keys({ ...FATES, ...KEYS }), ...QUANTITY_NAMES];

/** Words a role. A column that was kept under its own name keeps it. */
export function useRoleName(): (role: string) => string {
  const t = useText();
  return (role) => t(NAMES.get(role) ?? quantityName(role));
}
