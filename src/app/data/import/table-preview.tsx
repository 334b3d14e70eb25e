import type { ReactNode } from 'react';
import { note } from '../../../core/messages';
import {
  DATE_ORDERS,
  formatsText,
  unitNamed,
  unitsOf,
  withCorrections,
  type Corrections,
  type Preview,
} from '../../../formats';
import { useText } from '../../state/preferences';
import { Badge, Disclosure } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { Select, type Option } from '../../ui/fields';
import { dataText } from '../text';
import { ZONES } from '../zones';
import { correct, usePending } from './pending';
import { ROLES, useRoleName } from './roles';
import { importText as text } from './text';

/** What is still an open question must not look chosen. */
const orUnanswered = (options: Option<string>[], value: string): Option<string>[] =>
  options.some((option) => option.value === value) ? options : [{ value, label: '?' }, ...options];

function ColumnRoles({
  preview: { key, columns },
  corrections,
}: {
  preview: Preview;
  corrections?: Corrections;
}): ReactNode {
  const [t, roleName] = [useText(), useRoleName()];
  const roles = ROLES.map((role) => ({ value: role, label: roleName(role) }));
  // A choice shows at once, before the files have been read again.
  const rows = columns
    .filter(({ heading, samples }) => heading || samples.length)
    .map((column) => ({ ...column, ...corrections?.columns?.[column.heading] }));
  const unitOf = ({ heading, role, unit = '' }: (typeof rows)[number]): ReactNode => {
    const units = unitsOf(role);
    if (units.length < 2) return units[0] ?? unit;
    return (
      <Select
        hideLabel
        label={t(note(text.unitOf, { heading }))}
        value={unitNamed(unit) ?? ''}
        options={orUnanswered(
          units.map((one) => ({ value: one, label: one })),
          unitNamed(unit) ?? '',
        )}
        onChange={(chosen) => correct(key, { columns: { [heading]: { role, unit: chosen } } })}
      />
    );
  };
  return (
    <div className="column-roles">
      <DataTable
        label={t(text.columns)}
        rows={rows}
        columns={[
          {
            header: t(dataText.column),
            words: true,
            cell: ({ heading, samples }) => (
              <>
                <b>{heading}</b>
                <span className="soft">{samples.join(' · ') || '–'}</span>
              </>
            ),
          },
          {
            header: t(text.readAs),
            words: true,
            cell: ({ heading, role }) => (
              <Select
                hideLabel
                label={t(note(text.roleOf, { heading }))}
                value={role}
                options={orUnanswered(roles, role)}
                onChange={(chosen) => correct(key, { columns: { [heading]: { role: chosen } } })}
              />
            ),
          },
          { header: t(text.unit), words: true, cell: unitOf },
        ]}
      />
    </div>
  );
}

function TableSettings({
  preview,
  corrections = {},
}: {
  preview: Preview;
  corrections?: Corrections;
}): ReactNode {
  const t = useText();
  const { key, kind, zone, zoned, hourEnding } = preview;
  const automatic = <Value extends string>(
    options: Option<Value>[],
    found?: string,
  ): Option<Value | ''>[] => [
    { value: '', label: found ? t(note(text.found, { found })) : t(text.automatic) },
    ...options,
  ];
  const kinds = (['stations', 'traces', 'survey'] as const).map((value) => ({
    value,
    label: t(dataText[value]),
  }));
  const edges = (['start', 'end'] as const).map((value) => ({ value, label: t(text[value]) }));
  const edge = corrections.hourEnding === undefined ? '' : edges[Number(corrections.hourEnding)].value;
  return (
    <div className="table-settings">
      <Select
        label={t(text.rowsAre)}
        value={corrections.kind ?? ''}
        options={automatic(
          kinds,
          corrections.kind ? undefined : kind && t({ ...dataText, list: text.list }[kind]),
        )}
        onChange={(chosen) => correct(key, { kind: chosen || undefined })}
      />
      <Select
        label={t(text.zone)}
        value={corrections.zone ?? ''}
        options={automatic(
          ZONES.map((value) => ({ value, label: value })),
          corrections.zone ? undefined : (zone ?? (zoned ? t(text.zoneInFile) : undefined)),
        )}
        onChange={(chosen) => correct(key, { zone: chosen || undefined })}
      />
      <Select
        label={t(text.dateOrder)}
        value={corrections.dateOrder ?? ''}
        options={automatic(DATE_ORDERS.map((value) => ({ value, label: t(text[value]) })))}
        onChange={(chosen) => correct(key, { dateOrder: chosen || undefined })}
      />
      <Select
        label={t(text.decimal)}
        value={corrections.decimal ?? ''}
        options={automatic((['.', ','] as const).map((value) => ({ value, label: `12${value}5` })))}
        onChange={(chosen) => correct(key, { decimal: chosen || undefined })}
      />
      {kind === 'stations' && (
        <Select
          label={t(text.stamps)}
          value={edge}
          options={automatic(edges, edge ? undefined : edges[Number(hourEnding)].label)}
          onChange={(chosen) => correct(key, { hourEnding: chosen ? chosen === 'end' : undefined })}
        />
      )}
    </div>
  );
}

/** How the tables with one header were understood, with every choice open to correction. */
export function TablePreview({ preview, startOpen }: { preview: Preview; startOpen: boolean }): ReactNode {
  const t = useText();
  const corrections = withCorrections(
    preview.remembered,
    usePending(({ byPreview }) => byPreview[preview.key]),
  );
  const file = preview.files[0].replace(/^.*\//, '');
  const count = preview.files.length - 1;
  const title = (
    <span className="preview-title">
      {count ? t(note(formatsText.andOthers, { file, count })) : file} <Badge>{preview.format}</Badge>
    </span>
  );
  return (
    <Disclosure title={title} startOpen={startOpen}>
      {preview.kind !== 'list' && <TableSettings preview={preview} corrections={corrections} />}
      <ColumnRoles preview={preview} corrections={corrections} />
    </Disclosure>
  );
}
