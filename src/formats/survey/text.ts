import { messages } from '../../core/messages';

export const text = messages('formats.survey', {
  taken: {
    en: '{file} has no times, so its {count, plural, one {value is} other {# values are}} taken as a survey of long-term means.',
    ja: '{file} には時刻がないため、{count, number} 件の値を長期平均の調査として読み込みます。',
  },
  noValues: {
    en: '{file}: a survey needs a position and a pollutant, as in lat, lon, no2. Its columns are: {found}.',
    ja: '{file}: 調査には位置と汚染物質の列が必要です（例: lat, lon, no2）。見つかった列: {found}',
  },
  unplaced: {
    en: '{file}: {count, plural, one {# row has} other {# rows have}} no position or no value, and {count, plural, one {is} other {are}} left out.',
    ja: '{file}: 位置または値のない {count, number} 行を除きました。',
  },
  notDegrees: {
    en: '{file}: its coordinates are not longitude and latitude. Save it in WGS 84, or as a zipped shapefile with its .prj file.',
    ja: '{file}: 座標が経度・緯度ではありません。WGS 84 で保存するか、.prj ファイルを含むシェープファイルの zip にしてください。',
  },
  noAttributes: {
    en: '{file}: its .dbf file, which holds the values, is missing. Add all of a shapefile’s parts together, or zip them.',
    ja: '{file}: 値の入った .dbf ファイルがありません。シェープファイルの各ファイルをまとめて追加するか、zip にしてください。',
  },
});
