import type { ReactNode } from 'react';
import { signedAmount } from '../../../figures/street-map';
import { hotSpotNote, placeName, segmentsText, type HotSpot } from '../../../segments';
import { MapMarker } from '../../map/map-marker';
import { useText } from '../../state/preferences';
import { Section } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { useFormat } from '../../ui/format';
import { frameSegments, type Shown } from './shown';

/** Lists and flags `spots`, the first of the map's. */
export function HotSpots({
  map,
  column,
  spots,
  children,
}: Shown & { spots: readonly HotSpot[]; children: ReactNode }): ReactNode {
  const t = useText();
  const format = useFormat();
  const signed = signedAmount(format, map);
  return (
    <Section title={t(segmentsText.hotSpots)}>
      <p className="soft">{t(hotSpotNote(map))}</p>
      {spots.length > 0 && (
        <DataTable
          label={t(segmentsText.hotSpots)}
          rows={spots}
          onSelect={({ segments }) => frameSegments(map, segments)}
          columns={[
            {
              header: t(segmentsText.place),
              words: true,
              cell: (spot) => `${spots.indexOf(spot) + 1}. ${t(placeName(spot))}`,
            },
            { header: t(segmentsText.length), cell: ({ metres }) => format.distance(metres) },
            { header: t(segmentsText.above), unit: column.unit, cell: ({ excess }) => signed(excess) },
            {
              header: t(segmentsText.higherOn),
              unit: t(segmentsText.ofOccasions, { unit: map.occasions.unit }),
              cell: ({ worseVisits, visits }) => `${worseVisits} / ${visits}`,
            },
          ]}
        />
      )}
      {children}
      {/* From the last, so that the worst lies on top. */}
      {spots.toReversed().map((spot, index) => (
        <MapMarker key={`${index} of ${spots.length}`} at={spot} anchor="bottom-left">
          <span className="rank-flag">{spots.length - index}</span>
        </MapMarker>
      ))}
    </Section>
  );
}
