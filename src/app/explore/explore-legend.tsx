import type { ReactNode } from 'react';
import type { StationReading } from '../../analysis';
import { AIR_LABELS, UNITS, type AirMeasure } from '../../core/measures';
import { usePalette } from '../charts/colours';
import { ColourKey, Ramp, type KeyItem } from '../charts/legend';
import type { ColourScale } from '../charts/scales';
import { readingsText } from '../readings/text';
import { MapLegend } from '../ui/slots';
import { useIsPhone, useText } from '../state/preferences';
import { exploreText as text } from './text';

interface ExploreLegendProps {
  readings: StationReading[];
  measure: AirMeasure;
  scale: ColourScale;
}

/** Explains only the marks that are on the map. */
export function ExploreLegend({ readings, measure, scale }: ExploreLegendProps): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const palette = usePalette();
  const placed = readings.filter(({ lat }) => !Number.isNaN(lat));
  const kinds: KeyItem[] = [
    { label: t(readingsText.general), colour: palette.rule, shape: 'dot' },
    { label: t(readingsText.roadside), colour: palette.ink, shape: 'ring' },
  ];
  const notes = [
    placed.some(({ value }) => Number.isNaN(value)) && text.blankStations,
    placed.some(({ windSpeed, windFrom }) => windSpeed > 0 && windFrom >= 0) && text.arrows,
    text.tint,
  ];
  return (
    <MapLegend>
      <Ramp title={AIR_LABELS[measure]} unit={UNITS[measure]} scale={scale} />
      {!phone && placed.length > 0 && (
        <>
          {placed.some(({ kind }) => kind === 'roadside') && <ColourKey items={kinds} />}
          <p className="legend-note">{notes.flatMap((said) => (said ? t(said) : [])).join(' ')}</p>
        </>
      )}
    </MapLegend>
  );
}
