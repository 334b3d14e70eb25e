import { useMutation } from '@tanstack/react-query';
import { Navigation } from 'lucide-react';
import type { ReactNode } from 'react';
import { areaOfTrip, type Itinerary, type Suggestion } from '../../../routing';
import { setParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { cameraParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { useStreetSource } from '../../streets/use-street-source';
import { Button } from '../../ui/button';
import { toastFailure } from '../../ui/toast';
import { directionsFor } from '../details/use-directions';
import type { RouteSetting } from '../use-setting';
import { followText as text } from './text';
import { guideOf, useWalk } from './walk';

interface StartButtonProps {
  route: Suggestion;
  itinerary: Itinerary;
  setting: RouteSetting;
  /** Whether the route is the last word, and not the fastest standing in while the air is estimated. */
  ready: boolean;
}

export function StartButton({ route, itinerary, setting, ready }: StartButtonProps): ReactNode {
  const t = useText();
  const { id } = useStudy();
  const { source } = useStreetSource();
  const { mutate, isPending } = useMutation({
    mutationFn: () => directionsFor(setting.graph, route, source),
    onError: toastFailure,
    onSuccess: (directions) => {
      setParam(cameraParam, undefined);
      useWalk.setState({
        walk: {
          study: id,
          area: areaOfTrip(itinerary),
          mode: setting.mode,
          keepsToLine: Boolean(itinerary.loop ?? itinerary.course ?? itinerary.via?.length),
          guide: guideOf(route, directions),
          track: [],
          started: Date.now(),
        },
      });
    },
  });
  return (
    <Button
      look="primary"
      icon={Navigation}
      data-start
      disabled={!ready || isPending}
      onClick={() => mutate()}
    >
      {t(text.start)}
    </Button>
  );
}
