import { useCallback, type ReactNode } from 'react';
import type { DayWalk } from '../../analysis';
import { usePalette } from '../charts/colours';
import { DeckLayer, type DeckLayers } from '../map/deck-layer';
import { MapMarker } from '../map/map-marker';
import { rgba } from '../map/shades';
import { useClock } from '../state/clock';
import { usePointedAt, walkerAt } from './walk-position';

interface Walker {
  position: [number, number];
  label: string;
}

/** Everybody who is out at the clock's instant, with the number of their route. */
export function Walkers({ walks }: { walks: DayWalk[] }): ReactNode {
  const [time] = useClock();
  const { accent, paper } = usePalette();
  const layers = useCallback<DeckLayers>(
    ({ ScatterplotLayer, TextLayer }) => {
      const out = walks.flatMap((walk): Walker[] => {
        const at = walkerAt(walk, time);
        return at ? [{ position: [at.lon, at.lat], label: walk.route?.slice(0, 2) ?? '' }] : [];
      });
      return [
        new ScatterplotLayer<Walker>({
          id: 'discs',
          data: out,
          stroked: true,
          radiusUnits: 'pixels',
          lineWidthUnits: 'pixels',
          getRadius: ({ label }) => (label ? 11 : 8),
          getLineWidth: 2,
          getFillColor: rgba(accent),
          getLineColor: rgba(paper),
        }),
        walks.some(({ route }) => route) &&
          new TextLayer<Walker>({
            id: 'numbers',
            data: out,
            characterSet: 'auto',
            fontFamily: getComputedStyle(document.body).fontFamily,
            fontWeight: 700,
            fontSettings: { fontSize: 24 },
            getText: ({ label }) => label,
            getSize: 12,
            getColor: rgba(paper),
          }),
      ];
    },
    [walks, time, accent, paper],
  );
  return (
    <>
      <DeckLayer id="walkers" level="top" layers={layers} />
      <PointedAt />
    </>
  );
}

/** A part of the page, so that following the pointer does not redraw the map. */
function PointedAt(): ReactNode {
  const { point } = usePointedAt();
  return (
    point && (
      <MapMarker at={point}>
        <span className="pointed-at" />
      </MapMarker>
    )
  );
}
