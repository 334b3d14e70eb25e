import type { FlagReason, RowTest } from '../../../core/measurements';
import { messages } from '../../../core/messages';

export const aboutReason = messages<FlagReason>('data.flags.about', {
  spike: {
    en: 'Impossible values, and single readings far above those around them.',
    ja: 'ありえない値と、前後から大きく飛び出した単独の値です。',
  },
  flat: {
    en: 'One value, repeated for longer than air stays the same.',
    ja: '大気ではありえないほど長く、同じ値が続いています。',
  },
  stuck: { en: 'Readings that never change from first to last.', ja: '最初から最後まで値が変わりません。' },
  jump: {
    en: 'Fixes that leave the track and return faster than anybody travels.',
    ja: 'ありえない速さで軌跡を離れ、すぐに戻る測位点です。',
  },
  drift: {
    en: 'Fixes that imply over 10 m/s on foot.',
    ja: '徒歩なのに秒速 10 m を超えてしまう測位点です。',
  },
});

export const testText = messages<RowTest>('data.tests', {
  is: { en: 'is', ja: '次と等しい' },
  isNot: { en: 'is not', ja: '次と異なる' },
  above: { en: 'is above', ja: '次を超える' },
  below: { en: 'is below', ja: '次より小さい' },
});

export const cleaningText = messages('data.cleaning', {
  noFlags: {
    en: 'Nothing is flagged: no spikes, flat lines, stuck sensors, GPS jumps or GPS drift.',
    ja: 'スパイク、同じ値の連続、固まったセンサー、GPS の飛びやずれは見つかりませんでした。',
  },
  allBack: { en: 'Put all back', ja: 'すべて戻す' },
  allOut: { en: 'Leave all out', ja: 'すべて除外' },
  leaveOut: { en: 'Leave out', ja: '除外' },
  flagged: {
    en: '{position, select, true {{count, plural, one {# fix} other {# fixes}}} other {{count, plural, one {# reading} other {# readings}}}} {kept, select, true {kept} other {left out}}',
    ja: '{count, number} {position, select, true {点} other {個}}を{kept, select, true {使用中} other {除外中}}',
  },
  exclude: { en: 'Exclude rows by a column', ja: '列の値で行を除外する' },
  table: { en: 'Rows of', ja: '対象の表' },
  test: { en: 'Test', ja: '条件' },
  value: { en: 'Value', ja: '値' },
  blank: { en: '(empty)', ja: '（空欄）' },
  range: {
    en: 'As read, before any calibration, it runs from {least} to {most}.',
    ja: '校正前の読み値は {least}〜{most} です。',
  },
  takes: {
    en: '{rows, plural, =0 {No row matches.} other {This takes {rows, number} of {of, number} rows{emptied, plural, =0 {} one {, and the whole of # trace} other {, and the whole of # traces}}.}}',
    ja: '{rows, plural, =0 {該当する行はありません。} other {{of, number} 行のうち {rows, number} 行を除きます{emptied, plural, =0 {} other {（軌跡 # 本は全体がなくなります）}}。}}',
  },
  excludeRows: { en: 'Exclude rows', ja: '行を除外' },
  zone: { en: 'Time zone', ja: 'タイムゾーン' },
  shownIn: { en: 'Show times in', ja: '時刻の表示' },
  changeZone: { en: 'Change zone', ja: '変更する' },
  aboutZone: {
    en: 'This sets the clock and where days begin; no reading moves. If a file was read in the wrong zone, import it again in the right one.',
    ja: '表示する時計と日付の区切りが変わるだけで、測定の時点は動きません。ファイルを誤ったタイムゾーンで読み込んだときは、正しい設定で取り込み直してください。',
  },
});
