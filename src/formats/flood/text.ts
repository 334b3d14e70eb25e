import { messages } from '../../core/messages';

export const text = messages('floodFiles', {
  notTiff: {
    en: '{file} could not be read as a TIFF image. It may be damaged or cut short.',
    ja: '{file} を TIFF 画像として読み込めませんでした。壊れているか、途中で切れている可能性があります。',
  },
  noPolygons: {
    en: '{path} is not GeoJSON with polygons in longitude and latitude.',
    ja: '{path} は、経度・緯度のポリゴンを含む GeoJSON ではありません。',
  },
  fewBands: {
    en: '{file} has {count, plural, one {# band} other {# bands}}, and finding water needs blue, green, red and near infrared.',
    ja: '{file} のバンド数は {count} です。水域の検出には青・緑・赤・近赤外の 4 バンドが必要です。',
  },
  noSuchBand: {
    en: '{file} has {count} bands, so there is no band {band}.',
    ja: '{file} のバンド数は {count} なので、バンド {band} はありません。',
  },
  tooLarge: {
    en: '{file} is {width, number} × {height, number} pixels, and the limit is {most, number} million. Crop it to the area of interest.',
    ja: '{file} は {width, number} × {height, number} ピクセルで、上限の {most, number} メガピクセルを超えています。必要な範囲に切り出してください。',
  },
  whichBands: {
    en: '{scene} does not say which of its {count} bands are blue, green, red and near infrared.',
    ja: '{scene} の {count} バンドのうち、どれが青・緑・赤・近赤外かがファイルからはわかりません。',
  },
  whichOffset: {
    en: 'Nothing in {scene} is dark. Either its ground is bright, or its values carry the offset of 1,000 that Sentinel-2 has had since 2022.',
    ja: '{scene} には暗い部分がありません。地表が明るいのか、2022 年以降の Sentinel-2 のオフセット（1,000）が加わっているのかを判別できません。',
  },
  repeatedScene: {
    en: '{count, plural, one {{file} is} other {# scenes, such as {file}, are}} in the study already, and {count, plural, one {was} other {were}} not added again.',
    ja: '{file} など {count} 件の衛星画像はすでにスタディにあるため、追加しませんでした。',
  },
  bandsUsual: {
    en: '{file} does not name its {count} bands. Blue, green, red and near infrared were taken to be {bands}.',
    ja: '{file} の {count} バンドには名前がありません。青・緑・赤・近赤外をバンド {bands} とみなしました。',
  },
  unknownProjection: {
    en: '{file} is not in geographic, web Mercator or UTM coordinates, so its water can be found but not put on the map.',
    ja: '{file} の座標系は経緯度・Web メルカトル・UTM のいずれでもありません。水域は検出できますが、地図には表示できません。',
  },
  maskSize: {
    en: 'The mask of {scene} is {maskWidth} × {maskHeight} pixels, but the scene is {width} × {height}.',
    ja: '{scene} のマスクは {maskWidth} × {maskHeight} ピクセルですが、画像は {width} × {height} ピクセルです。',
  },
  notPosts: {
    en: '{file} is not a list of posts. It should be JSON such as \'{"images": [{"image_id": "1", "title": "…"}]}\'.',
    ja: '{file} は投稿の一覧ではありません。\'{"images": [{"image_id": "1", "title": "…"}]}\' の形の JSON が必要です。',
  },
  badPost: {
    en: 'Post {number} of {file} has no usable {field}.',
    ja: '{file} の {number} 件目の投稿の {field} が正しくありません。',
  },
  repeatedPost: {
    en: '{file} has more than one post with the image_id {id}.',
    ja: '{file} に image_id が {id} の投稿が複数あります。',
  },
  undatedPosts: {
    en: '{count, plural, one {# post has a date} other {# posts have dates}} that could not be read.',
    ja: '{count} 件の投稿の日時を読み取れませんでした。',
  },
  unmatched: {
    en: '{count, plural, one {{file} matches} other {# files, such as {file}, match}} no scene or post by name.',
    ja: '{file} など {count} 件のファイルは、名前の一致する衛星画像や投稿がありませんでした。',
  },
  scenesRead: {
    en: 'Read {scenes, plural, one {# scene} other {# scenes}} and {masks, plural, =0 {no masks} one {# mask} other {# masks}}.',
    ja: '衛星画像 {scenes, number} 件とマスク {masks, number} 件を読み込みました。',
  },
  postsRead: {
    en: 'Read {posts, plural, one {# post} other {# posts}} and {photos, plural, =0 {no photos} one {# photo} other {# photos}}.',
    ja: '投稿 {posts, number} 件と写真 {photos, number} 枚を読み込みました。',
  },
});
