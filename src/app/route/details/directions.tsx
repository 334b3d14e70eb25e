import {
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  CornerUpLeft,
  CornerUpRight,
  Flag,
  Navigation,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { widen, type LonLat } from '../../../core/geo';
import type { Suggestion, Turn } from '../../../routing';
import type { StreetGraph } from '../../../streets';
import { fitMap } from '../../map/camera';
import { MapMarker } from '../../map/map-marker';
import { useText } from '../../state/preferences';
import { useFormat } from '../../ui/format';
import { detailText as text } from './text';
import { useDirections } from './use-directions';

export const TURN_ICONS: Record<Turn, LucideIcon> = {
  start: Navigation,
  straight: ArrowUp,
  bearLeft: ArrowUpLeft,
  left: CornerUpLeft,
  bearRight: ArrowUpRight,
  right: CornerUpRight,
  back: Undo2,
};

const AROUND_METRES = 200;

export function Directions({ graph, route }: { graph: StreetGraph; route: Suggestion }): ReactNode {
  const t = useText();
  const format = useFormat();
  const directions = useDirections(graph, route);
  const [pointed, setPointed] = useState<LonLat>();
  if (!directions) return null;
  const steps = [
    ...directions.map(({ turn, words, metres, at }) => ({
      Icon: TURN_ICONS[turn],
      words,
      length: format.distance(metres),
      at,
    })),
    { Icon: Flag, words: text.arrive, length: '', at: route.line[route.line.length - 1] },
  ];
  const show = (at: LonLat): void => {
    setPointed(at);
    fitMap(widen([...at, ...at], AROUND_METRES));
  };
  return (
    <ol className="route-directions">
      {steps.map(({ Icon, words, length, at }, i) => (
        <li key={i}>
          <button type="button" aria-pressed={at === pointed} onClick={() => show(at)}>
            <Icon />
            {t(words)}
            <span className="soft figures">{length}</span>
          </button>
          {at === pointed && (
            <MapMarker at={{ lon: at[0], lat: at[1] }}>
              <span className="route-spot" />
            </MapMarker>
          )}
        </li>
      ))}
    </ol>
  );
}
