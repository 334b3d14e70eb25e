import {
  Camera,
  ChartColumn,
  Database,
  Map,
  Presentation,
  Route,
  Target,
  Waves,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import type { ViewName } from '../state/selection';

interface View {
  icon: LucideIcon;
  /** Tables and rows of charts need a wider panel. */
  wide?: boolean;
  Panel: ComponentType;
}

export const VIEW_DETAILS: Record<ViewName, View> = {
  explore: { icon: Map, Panel: lazy(() => import('../explore/explore-view')) },
  predict: { icon: Target, wide: true, Panel: lazy(() => import('../predict/predict-view')) },
  route: { icon: Route, Panel: lazy(() => import('../route/route-view')) },
  analyse: { icon: ChartColumn, wide: true, Panel: lazy(() => import('../analyse/analyse-view')) },
  lifelog: { icon: Camera, wide: true, Panel: lazy(() => import('../lifelog/lifelog-view')) },
  flood: { icon: Waves, Panel: lazy(() => import('../flood/flood-view')) },
  data: { icon: Database, wide: true, Panel: lazy(() => import('../data/data-view')) },
  present: { icon: Presentation, Panel: lazy(() => import('../present/present-view')) },
};
