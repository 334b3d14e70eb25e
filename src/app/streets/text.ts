import { messages, note, type Note } from '../../core/messages';
import type { StreetSource } from '../../workers/street-source';

export const streetsText = messages('street-map', {
  streets: { en: 'Street map', ja: '道路地図' },
  source: { en: 'Streets come from', ja: '道路データの取得元' },
  sketch: { en: 'A sketch of Tokyo (main streets only)', ja: '東京の略図（主な道路のみ）' },
  study: { en: 'The study’s own streets', ja: 'このスタディの道路' },
  file: { en: 'The file {name}', ja: 'ファイル {name}' },
  served: { en: 'Local tiles ({name})', ja: 'ローカルのタイル（{name}）' },
  online: { en: 'OpenFreeMap (online)', ja: 'OpenFreeMap（オンライン）' },
  plannedOn: {
    en: 'This was planned on {kind, select, online {online maps} served {a site’s own tiles} file {a street file} other {other streets}}, which are not at hand here.',
    ja: 'このルートは{kind, select, online {オンライン地図} served {別のサイトのタイル} file {道路ファイル} other {別の道路データ}}で計画されましたが、ここでは使えません。',
  },
  instead: {
    en: 'These routes are on other streets: {instead}.',
    ja: '代わりに「{instead}」でルートを表示しています。',
  },
  none: {
    en: 'This study has no streets yet.',
    ja: 'このスタディにはまだ道路がありません。',
  },
  add: { en: 'Add a street file', ja: '道路ファイルを追加' },
  formats: { en: 'PMTiles, .osm.pbf or GeoJSON', ja: 'PMTiles、.osm.pbf、GeoJSON' },
  reading: { en: 'Reading the streets…', ja: '道路を読み込んでいます…' },
  remove: { en: 'Remove {name}', ja: '{name} を外す' },
  removed: { en: '{name} was removed from the study.', ja: '{name} をスタディから外しました。' },
  retry: { en: 'Try again', ja: '再試行' },
  added: { en: 'The streets now come from {name}.', ja: '{name} の道路を使います。' },
  started: {
    en: '{name} shows another place, so a new study was started with its streets.',
    ja: '{name} は別の場所の地図なので、その道路で新しいスタディを作成しました。',
  },
});

export function sourceName(source: StreetSource): Note {
  if (source.kind === 'study') return source.sketch ? streetsText.sketch : streetsText.study;
  return note(streetsText[source.kind], { name: source.name });
}
