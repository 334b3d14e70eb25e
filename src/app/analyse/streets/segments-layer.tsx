import { useMemo, type ReactNode } from 'react';
import { segmentScale, signedAmount } from '../../../figures/street-map';
import {
  FEWEST_VISITS,
  placeName,
  segmentsText,
  type HotSpot,
  type SegmentEstimate,
} from '../../../segments';
import { riskText } from '../../air/risk-map/text';
import { usePalette } from '../../charts/colours';
import { ColourKey, Ramp, type KeyItem } from '../../charts/legend';
import { DeckLayer, type DeckLayers } from '../../map/deck-layer';
import { shadesOf, type Rgba } from '../../map/shades';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useFormat } from '../../ui/format';
import { MapLegend } from '../../ui/slots';
import { cellLayers, partsOf, streetLayers } from './drawing';
import { shadeParam, streetParam, type Shown } from './shown';
import { streetsText as text } from './text';

function Tooltip({ map, column, segment }: Shown & { segment: SegmentEstimate }): ReactNode {
  const t = useText();
  const format = useFormat();
  const signed = signedAmount(format, map);
  const { excess, low, high, value, passes, days } = segment;
  return (
    <>
      <strong>{t(placeName(segment))}</strong>
      <div>{`${t(segmentsText.excess)} ${signed(excess)} ${column.unit}`}</div>
      {!Number.isNaN(low) && (
        <div>{`${t(segmentsText.interval)} ${t(segmentsText.between, { low: signed(low), high: signed(high) })}`}</div>
      )}
      <div>{`${t(segmentsText.typical)} ${format.amount(value)} ${column.unit}`}</div>
      <div>{t(text.sampled, { passes, days })}</div>
    </>
  );
}

export function SegmentsLayer({ map, column, spots }: Shown & { spots: readonly HotSpot[] }): ReactNode {
  const t = useText();
  const palette = usePalette();
  const [shade] = useParam(shadeParam);
  const [street] = useParam(streetParam);
  const scale = useMemo(() => segmentScale(map, shade), [map, shade]);
  const parts = useMemo(() => partsOf(map, spots), [map, spots]);
  const layers = useMemo((): DeckLayers => {
    const colourOf = (segment: SegmentEstimate): Rgba => shadesOf(scale)(segment[shade]);
    const chosen = map.segments.filter(({ name }) => name && name.en === street);
    return (kit) => (map.cells ? cellLayers : streetLayers)(kit, { parts, colourOf, palette, chosen });
  }, [map, parts, scale, shade, street, palette]);

  const thinLabel = t(segmentsText.thin, { count: FEWEST_VISITS, unit: map.occasions.unit });
  const key: KeyItem[] = [
    ...(parts.hot.length ? [{ label: t(text.hotSpot), colour: palette.ink, shape: 'ring' as const }] : []),
    ...(parts.thin.length
      ? [{ label: thinLabel, colour: palette.soft, shape: map.cells ? ('dot' as const) : ('dash' as const) }]
      : []),
  ];
  return (
    <>
      <DeckLayer
        id="segments"
        level="line"
        layers={layers}
        tooltip={({ layer, index }) => {
          const segment = parts[layer === 'thin' ? 'thin' : 'known'].at(index);
          return segment && <Tooltip map={map} column={column} segment={segment} />;
        }}
      />
      <MapLegend>
        <Ramp
          title={t(shade === 'excess' ? segmentsText.excessOf : segmentsText.typicalOf, {
            label: column.label,
          })}
          unit={
            shade === 'excess'
              ? column.unit
              : [column.unit, t(riskText.stretched)].filter(Boolean).join(' · ')
          }
          scale={scale}
        />
        {key.length > 0 && <ColourKey items={key} />}
      </MapLegend>
    </>
  );
}
