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

const modules = import.meta.glob<{ default: ComponentType }>('../*/*-view.tsx');

const panel = (view: ViewName): ComponentType =>
  lazy(modules[`../${view}/${view}-view.tsx`] ?? (async () => ({ default: () => null })));

export const VIEW_DETAILS: Record<ViewName, View> = {
  explore: { icon: Map, Panel: panel('explore') },
  predict: { icon: Target, wide: true, Panel: panel('predict') },
  route: { icon: Route, Panel: panel('route') },
  analyse: { icon: ChartColumn, wide: true, Panel: panel('analyse') },
  lifelog: { icon: Camera, wide: true, Panel: panel('lifelog') },
  flood: { icon: Waves, Panel: panel('flood') },
  data: { icon: Database, wide: true, Panel: panel('data') },
  present: { icon: Presentation, Panel: panel('present') },
};
