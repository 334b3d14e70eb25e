import type { ReactNode } from 'react';
import { ColourKey } from '../../charts/legend';
import { MapLayer } from '../../map/map-layer';
import { useOnlineMaps } from '../../online/consent';
import { OnlineConsent } from '../../online/online-consent';
import { MapLegend } from '../../ui/slots';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Switch } from '../../ui/fields';
import { hazardMapParam } from '../../flooding/params';
import { overviewText as text } from './text';

const TILES = 'https://disaportaldata.gsi.go.jp/raster/01_flood_l2_shinsuishin_data/{z}/{x}/{y}.png';

/** The national colours for the depth of water. */
const DEPTHS = [
  ['< 0.5', '#f7f5a9'],
  ['0.5–3', '#ffd8c0'],
  ['3–5', '#ffb7b7'],
  ['5–10', '#ff9191'],
  ['10–20', '#f285c9'],
  ['> 20', '#dc7adc'],
];

/** The switch and the layer. No tile is asked for until online maps have been turned on. */
export function HazardMap(): ReactNode {
  const t = useText();
  const [wanted, want] = useParam(hazardMapParam);
  const allowed = useOnlineMaps();
  return (
    <>
      <Switch label={t(text.hazardMap)} hint={t(text.hazardHint)} value={wanted} onChange={want} />
      {wanted && <OnlineConsent service="maps" />}
      {wanted && allowed && (
        <>
          <MapLayer
            id="hazard-map"
            level="surface"
            source={{
              type: 'raster',
              tiles: [TILES],
              tileSize: 256,
              minzoom: 2,
              maxzoom: 17,
              bounds: [122, 20, 154, 46],
              attribution: 'ハザードマップポータルサイト',
            }}
            layers={[{ type: 'raster', paint: { 'raster-opacity': 0.6 } }]}
          />
          <MapLegend>
            <b>{t(text.hazardKey)}</b>
            <ColourKey items={DEPTHS.map(([label, colour]) => ({ label, colour, shape: 'area' }))} />
            <p className="legend-note">{t(text.hazardGaps)}</p>
          </MapLegend>
        </>
      )}
    </>
  );
}
