import { messages } from '../core/messages';

export const text = messages('streets', {
  noStreets: {
    en: 'That is outside the street map: no streets were found there.',
    ja: '道路地図の範囲外です。その場所には道路が見つかりませんでした。',
  },
  noStreetsIn: {
    en: '{name} holds no streets.',
    ja: '{name} には道路が含まれていません。',
  },
  tooManyTiles: {
    en: 'That area needs {count, number} street tiles, and the limit is {limit, number}. Choose a shorter trip or a smaller area.',
    ja: 'この範囲には道路タイルが {count, number} 枚必要ですが、上限は {limit, number} 枚です。より短い行程か、より狭い範囲を選んでください。',
  },
  damagedTile: {
    en: 'The street tile {tile} is not a readable vector tile.',
    ja: '道路タイル {tile} は、ベクトルタイルとして読み取れません。',
  },
  otherSchema: {
    en: '{name} is not in the OpenMapTiles schema: it has no “transportation” layer.',
    ja: '{name} は OpenMapTiles スキーマではありません（「transportation」レイヤーがありません）。',
  },
  tooCoarse: {
    en: '{name} has no tiles at zoom 14, which is where the small streets are.',
    ja: '{name} には、細い道路を含むズーム 14 のタイルがありません。',
  },
  unknownFile: {
    en: '{name} is not a street file. Use PMTiles, .osm.pbf or GeoJSON.',
    ja: '{name} は道路ファイルではありません。PMTiles、.osm.pbf、GeoJSON のいずれかを使ってください。',
  },
  damagedFile: {
    en: '{name} is damaged or cut short ({detail}).',
    ja: '{name} は壊れているか、途中で切れています（{detail}）。',
  },
  tooLarge: {
    en: '{name} is larger than {megabytes} MB. Cut it down to one city, or use PMTiles.',
    ja: '{name} は {megabytes} MB を超えています。一都市の範囲に切り出すか、PMTiles を使ってください。',
  },
  notDegrees: {
    en: 'The coordinates in {name} are not longitude and latitude. Save it as WGS 84 (EPSG:4326).',
    ja: '{name} の座標は経度・緯度ではありません。WGS 84（EPSG:4326）で保存してください。',
  },
});
