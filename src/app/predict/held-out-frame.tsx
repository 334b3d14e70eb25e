import { useMemo, type ReactNode } from 'react';
import { boundsOf } from '../../core/geo';
import type { Split } from '../../evaluation';
import { useFitMap } from '../map/camera';
import { Outline } from '../readings/outline';
import { StudyOutline } from '../readings/study-outline';
import { useIsPhone } from '../state/preferences';
import { useStudy } from '../state/study';

/** Frames what is held out, and shows the routes and the stations wherever errors do not take their place. */
export function HeldOutFrame({ split, waiting }: { split?: Split; waiting: boolean }): ReactNode {
  const { stations, routes } = useStudy();
  const phone = useIsPhone();
  useFitMap(useMemo(() => split && boundsOf(split.lat, split.lon), [split]));
  if (!split) return <StudyOutline />;
  if (waiting) return <Outline sites={stations.sites} routes={routes} />;
  // A phone's map has no room for a second key.
  return !phone && split.protocol !== 'stations' && <Outline sites={stations.sites} />;
}
