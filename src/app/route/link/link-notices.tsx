import { useMemo, type ReactNode } from 'react';
import type { LonLat } from '../../../core/geo';
import { usePalette } from '../../charts/colours';
import { collection, lineFeature } from '../../map/features';
import { MapLayer } from '../../map/map-layer';
import { setParam, useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { courseNameParam, courseParam, SENT } from '../../state/selection';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { linkText as text } from './text';

/** Says that a link's route could not be planned again here, and draws it as it was sent. */
export function UnmatchedRoute({ line }: { line: LonLat[] }): ReactNode {
  const t = useText();
  const { ink } = usePalette();
  const data = useMemo(() => collection([lineFeature(line)]), [line]);
  const takeIt = (): void => {
    setParam(courseParam, line);
    setParam(courseNameParam, t(text.sent));
  };
  return (
    <>
      <Callout tone="warn" actions={<Button onClick={takeIt}>{t(text.useIt)}</Button>}>
        {t(text.differs)}
      </Callout>
      <MapLayer
        id="sent-route"
        level="top"
        data={data}
        layers={[{ type: 'line', paint: { 'line-color': ink, 'line-width': 3, 'line-dasharray': [2, 1.5] } }]}
      />
    </>
  );
}

export function WithheldEnds(): ReactNode {
  const t = useText();
  const [parts] = useParam(SENT.withheld);
  return parts && <Callout tone="warn">{t(text.withheld, { parts })}</Callout>;
}
