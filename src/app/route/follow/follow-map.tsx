import { LocateFixed, Navigation2 } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { boundsOfLine, widen } from '../../../core/geo';
import { usePalette } from '../../charts/colours';
import { fitMap } from '../../map/camera';
import { collection, lineFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { MapMarker } from '../../map/map-marker';
import { useMap } from '../../map/store';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { cameraParam } from '../../state/selection';
import { useSheet } from '../../state/sheet';
import { Button } from '../../ui/button';
import { MapTools } from '../../ui/slots';
import { followText as text } from './text';
import type { Walk } from './walk';

const AROUND_METRES = 100;

interface FollowMapProps extends Pick<Walk, 'fix' | 'progress'> {
  guide: Pick<Walk['guide'], 'line' | 'directions'>;
}

/** The route, the next turn, and her position with its heading. The map keeps up with her until she moves it. */
export function FollowMap({ guide, fix, progress }: FollowMapProps): ReactNode {
  const t = useText();
  const map = useMap();
  const { paper, accent } = usePalette();
  const [camera, setCamera] = useParam(cameraParam);
  const data = useMemo(() => collection([lineFeature(guide.line)]), [guide.line]);
  const { share } = useSheet();
  const { lat, lon } = fix ?? {};
  useEffect(() => {
    if (!map || camera || map.dragPan.isActive() || map.touchZoomRotate.isActive()) return;
    const shown = boundsOfLine(lat === undefined || lon === undefined ? guide.line : [[lon, lat]]);
    if (shown) fitMap(widen(shown, AROUND_METRES));
  }, [map, camera, lat, lon, guide.line, share]);

  const heading = fix?.heading ?? (progress?.trail.near ? progress.bearing : undefined);
  const [turnLon, turnLat] = guide.directions[progress?.next ?? -1]?.at ?? guide.line[guide.line.length - 1];
  return (
    <>
      <MapLayer
        id="followed"
        level="line"
        data={data}
        layers={[paper, accent].map((colour) => ({
          type: 'line',
          layout: { 'line-join': 'round', 'line-cap': 'round' },
          paint: { 'line-color': colour, 'line-width': colour === paper ? 11 : 7 },
        }))}
      />
      <MapMarker at={{ lat: turnLat, lon: turnLon }}>
        <span className="route-spot" />
      </MapMarker>
      {fix && (
        <MapMarker at={fix}>
          <span
            className="follow-me"
            title={t(text.you)}
            style={{ rotate: `${Math.round(heading ?? 0)}deg` }}
          >
            {heading !== undefined && <Navigation2 />}
          </span>
        </MapMarker>
      )}
      {camera && (
        <MapTools>
          <Button look="quiet" icon={LocateFixed} onClick={() => setCamera(undefined)}>
            {t(text.recentre)}
          </Button>
        </MapTools>
      )}
    </>
  );
}
