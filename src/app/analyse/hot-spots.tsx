import { least } from 'd3';
import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { hexagonRing, type HotSpot } from '../../analysis';
import { rounded } from '../../core/csv';
import { boundsOfLine, metresApart, widen } from '../../core/geo';
import { amountCell } from '../../core/precision';
import { usePalette } from '../charts/colours';
import { fitMap } from '../map/camera';
import { collection, polygonFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapMarker } from '../map/map-marker';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { IconButton } from '../ui/button';
import { Section } from '../ui/content';
import { DataTable } from '../ui/data-table';
import { downloadCsv } from '../ui/download';
import { useFormat } from '../ui/format';
import { uiText } from '../ui/text';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const MOST_SHOWN = 10;
const NAMED_WITHIN_METRES = 500;

export function HotSpots({ scope: { question, column } }: { scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const places = useStudy().streets?.places;
  const found = useAnalysis('hotSpots', question);
  const shown = useMemo(() => found?.spots.slice(0, MOST_SHOWN) ?? [], [found]);
  const outlines = useMemo(
    () =>
      collection(
        shown.flatMap(({ cells }) => cells.map((cell) => polygonFeature([hexagonRing(found!.grid, cell)]))),
      ),
    [found, shown],
  );
  if (!found) return null;

  const nameOf = (spot: HotSpot): string => {
    const place = least(places ?? [], (candidate) => metresApart(candidate, spot));
    return place && metresApart(place, spot) <= NAMED_WITHIN_METRES
      ? t(place.name)
      : `${spot.lat.toFixed(4)}, ${spot.lon.toFixed(4)}`;
  };
  const save = (): void =>
    downloadCsv(
      'hot-spots',
      ['rank', 'place', 'lat', 'lon', `${column.value}_excess`, 'passes', 'worse_passes'],
      found.spots.map((spot, i) => [
        i + 1,
        nameOf(spot),
        rounded(spot.lat, 5),
        rounded(spot.lon, 5),
        amountCell(spot.excess),
        spot.passes,
        spot.worsePasses,
      ]),
    );
  return (
    <Section
      title={t(text.hotSpots)}
      actions={
        shown.length > 0 && (
          <IconButton icon={Download} label={`${t(uiText.export)}: ${t(text.hotSpots)}`} onClick={save} />
        )
      }
    >
      <p className="soft">{t(shown.length ? text.hotSpotsAre : text.noHotSpots)}</p>
      {shown.length > 0 && (
        <DataTable
          label={t(text.hotSpots)}
          rows={shown}
          onSelect={({ cells }) => fitMap(widen(boundsOfLine(cells.map(({ lon, lat }) => [lon, lat]))!, 300))}
          columns={[
            {
              header: t(text.near),
              words: true,
              cell: (spot) => `${shown.indexOf(spot) + 1}. ${nameOf(spot)}`,
            },
            {
              header: t(text.excess),
              unit: column.unit,
              cell: ({ excess }) => `+${format.amount(excess)}`,
            },
            {
              header: t(text.worseOn),
              unit: t(text.passes),
              cell: ({ worsePasses, passes }) => `${worsePasses} / ${passes}`,
            },
          ]}
        />
      )}
      <MapLayer
        id="hot-spots"
        level="point"
        data={outlines}
        layers={[{ type: 'line', paint: { 'line-color': palette.ink, 'line-width': 1 } }]}
      />
      {shown.map((spot, index) => (
        <MapMarker key={index} at={spot} anchor="bottom-left">
          <span className="rank-flag">{index + 1}</span>
        </MapMarker>
      ))}
    </Section>
  );
}
