import { useMemo, type ReactNode } from 'react';
import { sampleOfFixes } from '../../core/readings';
import { useFitMap } from '../map/camera';
import { useStudy } from '../state/study';
import { boundsOfStudy } from './extent';
import { Outline } from './outline';

/** The study's stations and its routes, or else its traces, for a view that has nothing of its own to draw. */
export function StudyOutline(): ReactNode {
  const study = useStudy();
  const { routes, stations, traces } = study;
  const fixes = useMemo(() => (routes.length ? undefined : sampleOfFixes(traces)), [routes, traces]);
  useFitMap(boundsOfStudy(study));
  return <Outline sites={stations.sites} routes={routes} fixes={fixes} />;
}
