import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { isoMinute, wallClock } from '../../core/time';
import { gpxOf, ROLE_NAMES, type RouteWords, type Suggestion } from '../../routing';
import { liveText } from '../online/live-text';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { useStreetSource } from '../streets/use-street-source';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { toastFailure } from '../ui/toast';
import { directionsFor } from './details/use-directions';
import { routeText as text } from './text';
import type { RouteSetting } from './use-plan';

interface GpxButtonProps {
  route: Suggestion;
  words: RouteWords;
  setting: RouteSetting;
}

export function GpxButton({ route, words, setting }: GpxButtonProps): ReactNode {
  const t = useText();
  const { origin, live } = useStudy();
  const { source } = useStreetSource();
  const local = (time: number): string =>
    `${isoMinute(wallClock(setting.zone)(time)).replace('T', ' ')} (${setting.zone})`;
  const saveGpx = async (): Promise<void> => {
    const directions = await directionsFor(setting.graph, route, source);
    const remarks = [words.sentence, ...words.avoids, ...words.enters].map((said) => t(said));
    remarks.push(t(text.plannedFor, { time: local(setting.time) }));
    if (origin === 'simulated') remarks.push(t(text.simulatedAir));
    if (live) remarks.push(t(text.liveAir, { source: live.source, time: local(live.asOf) }));
    if (live) remarks.push(t(live.source === 'model' ? liveText.modelCredit : liveText.aerosCredit));
    const gpx = gpxOf({
      name: t(ROLE_NAMES[route.roles[0]]),
      description: remarks.join(' '),
      line: route.line,
      turns: directions.map((turn) => ({ at: turn.at, words: t(turn.words) })),
    });
    download(`${route.roles[0]}-route.gpx`, new Blob([gpx], { type: 'application/gpx+xml' }));
  };
  return (
    <Button icon={Download} onClick={() => void saveGpx().catch(toastFailure)}>
      {t(text.gpx)}
    </Button>
  );
}
