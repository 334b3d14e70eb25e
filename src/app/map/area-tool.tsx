import { Check, Lasso, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { LonLat } from '../../core/geo';
import { usePalette } from '../charts/colours';
import { setSheet } from '../state/sheet';
import { MapTools } from '../ui/slots';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { uiText } from '../ui/text';
import { collection, lineFeature, pointFeature, polygonFeature } from './features';
import { MapLayer } from './map-layer';
import { useMapCapture } from './pointer';
import { mapText } from './text';

interface AreaToolProps {
  /** The words on the button that starts drawing. */
  label: string;
  /** Corners, without the first repeated. */
  ring: LonLat[] | undefined;
  onChange: (ring: LonLat[] | undefined) => void;
}

/** A button to draw an area by tapping its corners, or to clear it; and the area on the map. */
export function AreaTool({ label, ring, onChange }: AreaToolProps): ReactNode {
  const t = useText();
  const { ink } = usePalette();
  const [draft, setDraft] = useState<LonLat[]>();
  useMapCapture(draft && (({ lat, lon }) => setDraft([...draft, [lon, lat]])));

  const shape = useMemo(() => {
    const corners = draft ?? ring ?? [];
    const outline = corners.length > 2 ? polygonFeature([[...corners, corners[0]]]) : lineFeature(corners);
    return collection([outline, ...(draft ?? []).map(([lon, lat]) => pointFeature({ lat, lon }))]);
  }, [draft, ring]);

  const edit = (corners: LonLat[] | undefined): void => {
    setDraft(corners);
    setSheet(corners ? 'low' : 'half');
  };
  const finish = (): void => {
    onChange(draft);
    edit(undefined);
  };

  return (
    <>
      {ring ? (
        <Button icon={X} onClick={() => onChange(undefined)}>
          {t(mapText.clearArea)}
        </Button>
      ) : (
        <Button icon={Lasso} aria-pressed={Boolean(draft)} onClick={() => edit(draft ? undefined : [])}>
          {label}
        </Button>
      )}
      {draft && (
        <MapTools>
          {t(mapText.tapCorners)}
          <Button look="primary" icon={Check} disabled={draft.length < 3} onClick={finish}>
            {t(mapText.done)}
          </Button>
          <Button onClick={() => edit(undefined)}>{t(uiText.cancel)}</Button>
        </MapTools>
      )}
      <MapLayer
        id="drawn-area"
        level="top"
        data={shape}
        layers={[
          {
            type: 'fill',
            filter: ['==', '$type', 'Polygon'],
            paint: { 'fill-color': ink, 'fill-opacity': 0.08 },
          },
          { type: 'line', paint: { 'line-color': ink, 'line-width': 1.5, 'line-dasharray': [3, 2] } },
          {
            type: 'circle',
            filter: ['==', '$type', 'Point'],
            paint: { 'circle-color': ink, 'circle-radius': 4 },
          },
        ]}
      />
    </>
  );
}
