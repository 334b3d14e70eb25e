import { messages } from '../../core/messages';

export const text = messages('floodCommands', {
  unlabelled: {
    en: 'No post of {file} has "flood": 0 or 1, so there is nothing to train on.',
    ja: '{file} には "flood": 0 または 1 を持つ投稿がないため、学習できません。',
  },
  needsPhotos: {
    en: 'The visual run needs --photos.',
    ja: '写真だけで順位を付けるには --photos が必要です。',
  },
  noPhotos: {
    en: 'No photo in {folder} is named after a post’s image_id.',
    ja: '{folder} に、投稿の image_id と同じ名前の写真がありません。',
  },
  withoutPhoto: {
    en: '{count, plural, one {# post has} other {# posts have}} no photo.',
    ja: '{count} 件の投稿には写真がありません。',
  },
  precision: { en: 'Average precision {figures}; mean {mean}.', ja: '平均適合率 {figures}、平均 {mean}。' },
  noScenes: {
    en: '{path} holds no GeoTIFF with four bands or more.',
    ja: '{path} に 4 バンド以上の GeoTIFF がありません。',
  },
  noMasks: {
    en: 'No scene in {path} has a mask: a PNG or a one-band GeoTIFF of the same name.',
    ja: '{path} の衛星画像にはマスク（同じ名前の PNG または 1 バンドの GeoTIFF）がありません。',
  },
  giveBands: {
    en: '{question} Give them with --bands, such as --bands {bands}.',
    ja: '{question} --bands {bands} のように指定してください。',
  },
  giveScaling: {
    en: '{question} Add --scaling sentinel if they do, or else --scaling tenThousandths.',
    ja: '{question} オフセットがあれば --scaling sentinel、なければ --scaling tenThousandths を指定してください。',
  },
  scaledLikeOthers: {
    en: '{scene} is too bright to tell its scaling, and was read like the other scenes of its size and date.',
    ja: '{scene} は明るすぎてスケールを判別できないため、同じ大きさ・日付のほかの画像と同じ形式で読み込みました。',
  },
  sameFolder: {
    en: '--out must be another folder than that of the scenes, whose masks it would overwrite.',
    ja: 'マスクを上書きしてしまうため、--out には衛星画像とは別のフォルダーを指定してください。',
  },
  unplaced: {
    en: '{scene} has no coordinates, so it cannot be compared with another scene.',
    ja: '{scene} には座標がないため、ほかの画像と比較できません。',
  },
  iou: {
    en: 'Pooled IoU over {count, plural, one {# mask} other {# masks}}: {iou}.',
    ja: '{count} 件のマスク全体の IoU: {iou}。',
  },
});
