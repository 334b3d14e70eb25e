import {
  Bike,
  BriefcaseBusiness,
  Footprints,
  House,
  ShoppingBag,
  TrainFront,
  Utensils,
  type LucideIcon,
} from 'lucide-react';
import { ACTIVITIES, type Activity } from '../../core/lifelog';
import type { Travel } from '../../lifelog';
import { usePalette, type Palette } from '../charts/colours';
import type { KeyItem } from '../charts/legend';
import { useText } from '../state/preferences';
import { doingText } from './text';

export type Doing = Activity | Travel;

export const ICONS: Record<Doing, LucideIcon> = {
  work: BriefcaseBusiness,
  leisure: ShoppingBag,
  eating: Utensils,
  home: House,
  walk: Footprints,
  cycle: Bike,
  vehicle: TrainFront,
};

const SERIES: Partial<Record<Doing, number>> = { home: 0, eating: 1, work: 2, leisure: 3 };

/** Activities have colours of their own, and all trips are grey. */
export const colourOfDoing = (doing: Doing, { series, soft }: Palette): string =>
  series[SERIES[doing] ?? -1] ?? soft;

export function useDoingKey(): KeyItem[] {
  const t = useText();
  const palette = usePalette();
  return [
    ...ACTIVITIES.map((activity): KeyItem => ({
      label: t(doingText[activity]),
      colour: colourOfDoing(activity, palette),
      shape: 'dot',
    })),
    { label: t(doingText.trip), colour: palette.soft },
  ];
}
