import type { Station, StationKind } from '../src/core/readings';

type Row = [id: string, name: string, englishName: string, lat: number, lon: number, kind: StationKind];

// Codes, names and positions: National Institute for Environmental Studies (NIES), fiscal 2021.
const ROWS: Row[] = [
  ['13101010', '千代田区神田司町', 'Kanda-Tsukasamachi', 35.6928, 139.7678, 'general'],
  ['13101510', '日比谷交差点', 'Hibiya Crossing', 35.6747, 139.7589, 'roadside'],
  ['13101520', '国設霞が関', 'Kasumigaseki', 35.6728, 139.7531, 'roadside'],
  ['13101530', '国設北の丸', 'Kitanomaru', 35.6906, 139.7528, 'roadside'],
  ['13102010', '中央区晴海', 'Harumi', 35.6561, 139.7789, 'general'],
  ['13102510', '永代通り新川', 'Shinkawa (Eitai-dori)', 35.6789, 139.7814, 'roadside'],
  ['13103010', '港区高輪', 'Takanawa', 35.6422, 139.7358, 'general'],
  ['13104010', '国設東京（新宿）', 'Shinjuku Gyoen', 35.6819, 139.7144, 'general'],
  ['13104540', '国設新宿', 'Shinjuku Roadside', 35.6847, 139.7153, 'roadside'],
  ['13104550', '新目白通り下落合', 'Shimo-Ochiai (Shin-Mejiro-dori)', 35.7164, 139.7033, 'roadside'],
  ['13105010', '文京区本駒込', 'Hon-Komagome', 35.7333, 139.755, 'general'],
  ['13105530', '春日通り大塚', 'Otsuka (Kasuga-dori)', 35.7194, 139.7347, 'roadside'],
  ['13106520', '明治通り大関横丁', 'Ozeki-yokocho (Meiji-dori)', 35.7292, 139.7931, 'roadside'],
  ['13107520', '水戸街道東向島', 'Higashi-Mukojima (Mito-kaido)', 35.7203, 139.8153, 'roadside'],
  ['13108010', '江東区大島', 'Ojima', 35.69, 139.8272, 'general'],
  ['13108020', '港区台場', 'Daiba', 35.6331, 139.7772, 'general'],
  ['13108530', '三ツ目通り辰巳', 'Tatsumi (Mitsume-dori)', 35.6503, 139.8114, 'roadside'],
  ['13113010', '渋谷区宇田川町', 'Shibuya Udagawacho', 35.6633, 139.6978, 'general'],
  ['13118010', '荒川区南千住', 'Minami-Senju', 35.7331, 139.7889, 'general'],
];

/** The AEROS stations of central Tokyo. All measure PM2.5 and NO2. */
export const TOKYO_STATIONS: Station[] = ROWS.map(([id, name, englishName, lat, lon, kind]) => ({
  id,
  name,
  englishName,
  lat,
  lon,
  kind,
}));

const ROADSIDE_WITH_OXIDANT = ['13101520', '13101530', '13104540'];
const ROADSIDE_WITH_WIND = ['13102510'];

export function measuresOxidant({ id, kind }: Station): boolean {
  return kind === 'general' || ROADSIDE_WITH_OXIDANT.includes(id);
}

export function measuresWeather({ id, kind }: Station): boolean {
  return kind === 'general' || ROADSIDE_WITH_WIND.includes(id);
}
