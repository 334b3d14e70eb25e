import { messages } from '../../../core/messages';

const edits = {
  removeImport: { en: 'Undid the import of {names}.', ja: '{names} の取り込みを取り消しました。' },
  removeTrace: {
    en: 'Removed {count, plural, one {the trace} other {# traces:}} {names}.',
    ja: '軌跡 {count, number} 本を外しました: {names}。',
  },
  removeStation: {
    en: 'Removed {count, plural, one {the station} other {# stations:}} {names}.',
    ja: '測定局 {count, number} 局を外しました: {names}。',
  },
  removeSurvey: { en: 'Removed the survey {names}.', ja: '調査 {names} を外しました。' },
  removeSensor: {
    en: 'Removed the sensor “{sensor}” and its {count, plural, one {trace} other {# traces}}.',
    ja: 'センサー「{sensor}」とその軌跡 {count, number} 本を外しました。',
  },
  trim: {
    en: 'Trimmed {head} off the start and {tail} off the end of {trace}.',
    ja: '{trace}の最初の {head}と最後の {tail}を切り取りました。',
  },
  trimHead: {
    en: 'Trimmed {head} off the start of {trace}.',
    ja: '{trace}の最初の {head}を切り取りました。',
  },
  trimTail: { en: 'Trimmed {tail} off the end of {trace}.', ja: '{trace}の最後の {tail}を切り取りました。' },
  noTrim: { en: 'Put back the ends of {trace}.', ja: '{trace}の両端を戻しました。' },
  everyTrace: { en: 'every trace', ja: 'すべての軌跡' },
  quoted: { en: '“{name}”', ja: '「{name}」' },
  span: {
    en: '{minutes, plural, =0 {} other {# min}}{both, select, true { } other {}}{whole, select, true {} other {{seconds, number} s}}',
    ja: '{minutes, plural, =0 {} other {# 分}}{both, select, true { } other {}}{whole, select, true {} other {{seconds, number} 秒}}',
  },
  exclude: {
    en: 'Excluded {table, select, stations {station} other {trace}} rows where {column} {test, select, is {is} isNot {is not} above {is above} other {is below}} {value}.',
    ja: '{table, select, stations {測定局} other {軌跡}}の表で、{column} が {value} {test, select, is {の} isNot {以外の} above {を超える} other {未満の}}行を除外しました。',
  },
  blank: { en: 'empty', ja: '空欄' },
  lag: {
    en: 'Set the time lag of “{sensor}” to {seconds, number} s.',
    ja: '「{sensor}」の応答の遅れを {seconds, number} 秒にしました。',
  },
  assign: {
    en: 'Set the sensor of {count, plural, one {{names}} other {# traces ({names})}} to “{sensor}”.',
    ja: '軌跡 {count, number} 本のセンサーを「{sensor}」にしました: {names}。',
  },
  person: {
    en: 'Gave {count, plural, one {{names}} other {# traces ({names})}} to “{person}”.',
    ja: '軌跡 {count, number} 本を「{person}」のものにしました: {names}。',
  },
  keepAll: {
    en: '{reason}: {keep, select, true {put all back} other {left all out}}.',
    ja: '{reason}: すべて{keep, select, true {戻しました} other {除外しました}}。',
  },
  keep: {
    en: '{reason}: {keep, select, true {put back} other {left out}} those of {name}.',
    ja: '{reason}: {name} の分を{keep, select, true {戻しました} other {除外しました}}。',
  },
  calibrate: {
    en: 'Calibrated {pollutant} of “{sensor}” ({method}).',
    ja: '「{sensor}」の {pollutant} を校正しました（{method}）。',
  },
  zone: { en: 'Changed the time zone to {zone}.', ja: 'タイムゾーンを {zone} に変更しました。' },
};

const list = {
  undone: { en: 'Undone: {change}', ja: '元に戻しました: {change}' },
  redo: { en: 'Redo', ja: 'やり直す' },
  gone: { en: 'That change is no longer in the list.', ja: 'その変更はすでに一覧にありません。' },
  none: {
    en: 'Nothing has been changed. What you remove, trim, exclude or calibrate is listed here, and can be undone in any order.',
    ja: 'まだ変更はありません。外す、切り取る、除外する、校正するといった操作はここに並び、どの順でも元に戻せます。',
  },
  about: {
    en: 'The latest first. The readings stay as they were imported, so any change can be undone on its own.',
    ja: '新しい順です。取り込んだ測定値はそのまま残っているので、どの変更も個別に元に戻せます。',
  },
  overruled: { en: 'A later change takes its place', ja: '後の変更が優先されています' },
  removed: { en: 'Removed readings', ja: '外した測定値' },
  stillHeld: {
    en: 'What you removed, trimmed or excluded is still stored in this study, so that it can come back.',
    ja: '外した、切り取った、除外した測定値は、元に戻せるようにスタディの中に残っています。',
  },
  forGood: { en: 'Delete for good', ja: '完全に削除' },
  confirm: { en: 'Delete the removed readings for good?', ja: '外した測定値を完全に削除しますか？' },
  consequence: {
    en: 'Everything removed, trimmed or excluded is erased from “{name}”, and its imports become one. This cannot be undone. Calibrations and other changes stay, and your own files are not touched.',
    ja: '外した、切り取った、除外した測定値を「{name}」から消去し、取り込みを 1 つにまとめます。この操作は元に戻せません。校正などほかの変更と、元のファイルはそのまま残ります。',
  },
  deleted: { en: 'Deleted the removed readings for good.', ja: '外した測定値を完全に削除しました。' },
};

export const changeText = messages('data.changes', { ...edits, ...list });
