import type { FlagReason } from '../core/measurements';
import { messages } from '../core/messages';

export const reasonText = messages<FlagReason>('data.flags', {
  spike: { en: 'Spikes', ja: 'スパイク' },
  flat: { en: 'Flat lines', ja: '同じ値の連続' },
  stuck: { en: 'Stuck sensors', ja: '固まったセンサー' },
  jump: { en: 'GPS jumps', ja: 'GPS の飛び' },
  drift: { en: 'GPS drift', ja: 'GPS のずれ' },
});

export const editText = messages('data.edits', {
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
});
