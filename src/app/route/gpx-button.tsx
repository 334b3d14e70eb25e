import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { isoTime } from '../../core/time';
import { gpxOf } from '../../routing/guide/gpx';
import type { Suggestion } from '../../routing/plan';
import { ROLE_NAMES } from '../../routing/text';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Button } from '../ui/button';
import { download } from '../ui/download';
import { toastFailure } from '../ui/toast';
import { routeText as text } from './text';
import type { Setting } from './use-plan';
import { routingWorker } from './worker';

export function GpxButton({ route, setting }: { route: Suggestion; setting: Setting }): ReactNode {
  const t = useText();
  const { origin, live } = useStudy();
  const saveGpx = async (): Promise<void> => {
    const directions = await routingWorker.run('directions', { graph: setting.graph, legs: route.legs });
    const remarks = [route.sentence, ...route.avoids, ...route.enters].map((said) => t(said));
    remarks.push(t(text.plannedFor, { time: isoTime(setting.time) }));
    if (origin === 'simulated') remarks.push(t(text.simulatedAir));
    if (live) remarks.push(t(text.liveAir, { source: live.source, time: isoTime(live.asOf) }));
    const gpx = gpxOf({
      name: t(ROLE_NAMES[route.roles[0]]),
      description: remarks.join(' '),
      line: route.line,
      turns: directions.map(({ at, words }) => ({ at, words: t(words) })),
    });
    download(`${route.roles[0]}-route.gpx`, new Blob([gpx], { type: 'application/gpx+xml' }));
  };
  return (
    <Button icon={Download} onClick={() => void saveGpx().catch(toastFailure)}>
      {t(text.gpx)}
    </Button>
  );
}
