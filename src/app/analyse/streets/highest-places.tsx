import type { ReactNode } from 'react';
import { signedAmount } from '../../../figures/street-map';
import { placeName, segmentsText } from '../../../segments';
import { MapMarker } from '../../map/map-marker';
import { useText } from '../../state/preferences';
import { Section } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { useFormat } from '../../ui/format';
import { frameSegments, type Shown } from './shown';

/** Lettered, since numbers on the map are proven hot spots. */
export function HighestPlaces({ map, column }: Shown): ReactNode {
  const t = useText();
  const signed = signedAmount(useFormat(), map);
  const { segments } = map;
  const letterOf = (index: number): string => 'ABCDE'[map.highest.indexOf(index)];
  return (
    <Section title={t(segmentsText.highest)}>
      <p className="soft">{t(segmentsText.highestAre)}</p>
      <DataTable
        label={t(segmentsText.highest)}
        rows={map.highest}
        onSelect={(index) => frameSegments(map, [index])}
        columns={[
          {
            header: t(segmentsText.place),
            words: true,
            cell: (index) => `${letterOf(index)}. ${t(placeName(segments[index]))}`,
          },
          {
            header: t(segmentsText.excess),
            unit: column.unit,
            cell: (index) => signed(segments[index].excess),
          },
          {
            header: t(segmentsText.interval),
            cell: (index) =>
              t(segmentsText.between, {
                low: signed(segments[index].low),
                high: signed(segments[index].high),
              }),
          },
        ]}
      />
      {map.highest.map((index) => (
        <MapMarker key={index} at={segments[index]} anchor="bottom-left">
          <span className="rank-flag" data-unproven>
            {letterOf(index)}
          </span>
        </MapMarker>
      ))}
    </Section>
  );
}
