import { messages, note } from '../../core/messages';
import { someNames } from '../../core/names';
import { decimalsFor } from '../../core/precision';
import { editWords } from '../../figures/edit-words';
import { filesInUse, flagNotes, isOverruled } from '../../measurements';
import { excessPartOf } from '../../segments';
import type { Campaign, Section } from '../campaign';
import { html } from '../markup';
import { reportText } from '../text';

const text = messages('report.data', {
  title: { en: 'Data and cleaning', ja: 'データとクリーニング' },
  holds: {
    en: 'The study holds {traces, plural, =0 {no traces} one {one trace} other {# traces}}{sensors, plural, =0 {} one { from one sensor} other { from # sensors}} and {stations, plural, =0 {no stations} one {one station} other {# stations}}, read from {files}.',
    ja: 'このスタディには、軌跡 {traces, number} 本（センサー {sensors, number} 台）と測定局 {stations, number} 局が含まれます。読み込んだファイル: {files}。',
  },
  rests: {
    en: 'This report rests on {count, number} readings of {label}, which stand for {hours} hours.',
    ja: 'この報告書は、{label} の測定値 {count, number} 件（のべ {hours} 時間）に基づいています。',
  },
  colocated: {
    en: '{count, plural, one {One trace of co-location serves} other {# traces of co-location serve}} only for calibration.',
    ja: '並行測定の記録 {count} 本は校正にのみ使います。',
  },
  measure: { en: 'Measure', ja: '測定項目' },
  unit: { en: 'Unit', ja: '単位' },
  checks: { en: 'Automatic checks', ja: '自動チェック' },
  noFlags: {
    en: 'The checks for spikes, flat lines, stuck sensors and GPS faults found nothing.',
    ja: 'スパイク、同じ値の連続、固まったセンサー、GPS の異常は見つかりませんでした。',
  },
  edits: { en: 'Changes by the analyst', ja: '分析者による変更' },
  noEdits: { en: 'Nothing was removed, trimmed or corrected.', ja: '除外、切り取り、補正は行っていません。' },
});

/** Folders say where the analyst keeps files, which is nothing to the reader. */
const fileName = (path: string): string => path.split(/[/\\]/).at(-1)!;

export function dataSection({
  asked,
  analyst,
  subject: { t, format },
  columns,
  summary,
  measured,
  write,
}: Campaign): Section {
  const { traces, stations, sensors, flags, edits, imports } = asked;
  const colocated = analyst.colocated(asked).length;
  const rows = columns
    .filter(({ value }) => value !== 'aqi' && value !== 'wind_direction' && !excessPartOf(value))
    .map((column) => ({
      ...column,
      ...analyst.summary({ ...asked, choice: { ...asked.choice, column: column.value } }),
    }));
  const changes = edits.filter((_, at) => !isOverruled(edits, at)).map((edit) => t(editWords(edit, imports)));
  return {
    title: text.title,
    body: [
      write.paragraph(
        note(text.holds, {
          traces: traces.traces.length,
          sensors: sensors.length,
          stations: stations.sites.length,
          files: someNames([...new Set(filesInUse(asked).map(({ name }) => fileName(name)))]),
        }),
        colocated > 0 && note(text.colocated, { count: colocated }),
        note(text.rests, {
          count: summary.count,
          label: measured.label,
          hours: format.number(summary.hours, decimalsFor(summary.hours, 2)),
        }),
      ),
      write.table(rows, [
        { header: t(text.measure), words: true, cell: ({ label }) => label },
        { header: t(text.unit), words: true, cell: ({ unit }) => unit },
        { header: t(reportText.readings), cell: ({ count }) => format.number(count) },
        ...(['mean', 'median', 'high', 'peak'] as const).map((figure) => ({
          header: t(reportText[figure]),
          cell: (row: (typeof rows)[number]) => format.amount(row[figure], row.mean),
        })),
      ]),
      html`<h3>${t(text.checks)}</h3>`,
      flags.length ? write.list(flagNotes(flags).map((said) => t(said))) : write.paragraph(text.noFlags),
      html`<h3>${t(text.edits)}</h3>`,
      changes.length ? write.list(changes) : write.paragraph(text.noEdits),
    ],
  };
}
