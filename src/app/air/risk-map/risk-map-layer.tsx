import { UnfoldHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { POLLUTANT_TABLE } from '../../../core/pollutants';
import { Ramp } from '../../charts/legend';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { aqiScaleParam } from '../../state/selection';
import { IconButton } from '../../ui/button';
import { useFormat } from '../../ui/format';
import { MapLegend } from '../../ui/slots';
import { stretchParam } from './params';
import './risk-map.css';
import { StreetLayer } from './street-layer';
import { StreetReader } from './street-reader';
import { riskText as text } from './text';
import { isLongTerm, type RiskMap } from './use-risk-map';

interface RiskMapLayerProps {
  risk: RiskMap;
  /** See `StreetReader`. */
  tapsTaken?: boolean;
  /** The rest of the view's legend. */
  children?: ReactNode;
}

/** Every street in the colour of its air, with the legend of all that shares its scale. */
export function RiskMapLayer({ risk, tapsTaken = false, children }: RiskMapLayerProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const [aqiScale] = useParam(aqiScaleParam);
  const [stretched, stretch] = useParam(stretchParam);
  const { measure, scale, streets } = risk;
  const guideline =
    measure === 'aqi' ? undefined : POLLUTANT_TABLE[measure].limits?.find(({ body }) => body === 'who');
  const unit = [measure === 'aqi' ? t(text[aqiScale]) : UNITS[measure], stretched && t(text.stretched)];
  return (
    <>
      {streets && <StreetLayer streets={streets} scale={scale} />}
      <MapLegend>
        <div className="risk-legend">
          <Ramp
            title={AIR_LABELS[measure]}
            unit={unit.filter(Boolean).join(' · ')}
            scale={scale}
            level={
              guideline && {
                at: guideline.level,
                label: t(text.who),
                hint: t(text.guideline, { hours: guideline.hours }),
              }
            }
          />
          <div data-not-pictured>
            <IconButton
              icon={UnfoldHorizontal}
              label={t(text.stretch)}
              aria-pressed={stretched}
              onClick={() => stretch(!stretched)}
            />
            {streets && <StreetReader streets={streets} scale={scale} tapsTaken={tapsTaken} />}
          </div>
        </div>
        {children}
        {streets && (
          <p className="legend-note">
            {t(isLongTerm(streets.asked) ? text.usual : text.estimated, {
              time: format.time(streets.asked.time),
            })}{' '}
            {!streets.strokes.complete && t(text.zoomIn)}
          </p>
        )}
      </MapLegend>
    </>
  );
}
