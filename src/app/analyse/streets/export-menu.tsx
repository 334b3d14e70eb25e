import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { geoJsonText, type FeatureTable } from '../../../core/feature-table';
import { hotSpotTable, segmentsText, segmentTable, streetTable } from '../../../segments';
import { useLanguage, useText } from '../../state/preferences';
import { download, downloadCsv, studyIsSimulated } from '../../ui/download';
import { Menu } from '../../ui/menu';
import { uiText } from '../../ui/text';
import type { Shown } from './shown';
import { streetsText as text } from './text';

function save(name: string, kind: 'GeoJSON' | 'CSV', table: FeatureTable): void {
  if (kind === 'CSV') downloadCsv(name, table.header, table.rows);
  else
    download(
      `${name}.geojson`,
      new Blob([geoJsonText(table, studyIsSimulated())], { type: 'application/geo+json' }),
    );
}

export function ExportMenu({ map, column }: Shown): ReactNode {
  const t = useText();
  const language = useLanguage();
  const files = [
    {
      name: map.cells ? 'cells' : 'segments',
      what: map.cells ? text.byCell : text.segments,
      rows: map.segments,
      table: () => segmentTable({ [column.value]: map }, language),
    },
    {
      name: 'hot-spots',
      what: segmentsText.hotSpots,
      rows: map.hotSpots,
      table: () => hotSpotTable(map, column.value, language),
    },
    {
      name: 'streets',
      what: text.byStreet,
      rows: map.streets,
      table: () => streetTable(map, column.value, language),
    },
  ];
  const actions = files
    .filter(({ rows }) => rows.length)
    .flatMap(({ name, what, table }) =>
      (['GeoJSON', 'CSV'] as const).map((kind) => ({
        label: t(text.saveAs, { what, kind }),
        run: () => save(name, kind, table()),
      })),
    );
  return (
    <Menu
      iconOnly
      icon={Download}
      label={`${t(uiText.export)}: ${t(segmentsText.streetMap)}`}
      actions={actions}
    />
  );
}
