import { X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { RiskQuestion } from '../../../analysis';
import { AIR_LABELS } from '../../../core/measures';
import type { ColourScale } from '../../../figures/scales';
import { usePalette } from '../../charts/colours';
import { useJob } from '../../jobs/use-job';
import { lineFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { Notes } from '../../ui/callout';
import { useFormat } from '../../ui/format';
import { MapTools } from '../../ui/slots';
import { uiText } from '../../ui/text';
import { airWorker } from '../worker';
import { readStreetParam } from './params';
import { riskText as text } from './text';
import { isLongTerm } from './use-risk-map';

interface StreetCardProps {
  asked: RiskQuestion;
  scale: ColourScale;
  onClose: () => void;
}

/** The value of the street that was tapped, its interval and its reasons. Before a tap, it asks for one. */
export function StreetCard({ asked, scale, onClose }: StreetCardProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { ink } = usePalette();
  const [at] = useParam(readStreetParam);
  const { data: street, asOf } = useJob(airWorker, 'streetReading', at && { ...asked, at }, {
    keepAcross: ['time', 'model', 'at'],
  });
  const line = useMemo(() => (street ? lineFeature(street.line) : undefined), [street]);
  const { measure } = asked;
  const round = { 'line-cap': 'round', 'line-join': 'round' } as const;
  return (
    <>
      <MapTools>
        <div className="street-card">
          <output>
            {street ? (
              <>
                <span>{t(street.name ?? text.unnamed)}</span>
                <strong>
                  <i style={{ background: scale(street.value) }} />
                  {AIR_LABELS[measure]} {format.air(measure, street.value)}
                </strong>
                <span className="soft">
                  {t(isLongTerm(asked) ? text.usualInterval : text.interval, {
                    time: format.time(asOf!.time!),
                    low: format.level(measure, street.low),
                    high: format.level(measure, street.high),
                  })}
                </span>
                <Notes notes={[...street.reasons, ...street.cautions]} />
              </>
            ) : (
              t(street === null ? text.noStreet : text.tapStreet)
            )}
          </output>
          <IconButton icon={X} label={t(uiText.close)} onClick={onClose} />
        </div>
      </MapTools>
      <MapLayer
        id="read-street"
        level="point"
        data={line}
        layers={[
          { type: 'line', layout: round, paint: { 'line-color': ink, 'line-width': 2, 'line-gap-width': 9 } },
        ]}
      />
    </>
  );
}
