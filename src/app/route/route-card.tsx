import type { ReactNode } from 'react';
import { AIR_LABELS } from '../../core/measures';
import type { Change } from '../../routing/choice/change';
import type { Weighing } from '../../routing/costs/exposure';
import type { Suggestion } from '../../routing/plan';
import { ROLE_NAMES } from '../../routing/text';
import { usePalette } from '../charts/colours';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { Badge, Card } from '../ui/content';
import { useFormat } from '../ui/format';
import { colourOf } from './look';
import { wayParam } from './params';
import { routeText as text } from './text';
import { useDetour } from './use-plan';

interface RouteCardProps {
  route: Suggestion;
  chosen: boolean;
  /** It is the fastest, and no other is clearly cleaner. */
  cleanest: boolean;
  weighing: Weighing;
}

export function RouteCard({ route, chosen, cleanest, weighing }: RouteCardProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const detour = useDetour();
  const [, choose] = useParam(wayParam);
  const { roles, doses, difference } = route;
  const figure = (label: string, dose?: number, change?: Change): ReactNode =>
    dose !== undefined && (
      <span>
        {label} <b>{format.number(dose, dose < 100 ? 1 : 0)} µg</b>
        {change && (
          <small>
            {change.clear ? `${change.share > 0 ? '+' : ''}${format.percent(change.share)}` : t(text.same)}
          </small>
        )}
      </span>
    );
  return (
    <Card selected={chosen} onSelect={() => choose(roles[0])} colour={colourOf(route, palette)}>
      <span className="row spread">
        <span className="row">
          <b>{t(ROLE_NAMES[roles[0]])}</b>
          {cleanest && <Badge tone="good">{t(text.cleanToo)}</Badge>}
          {difference && roles.slice(1).map((role) => <Badge key={role}>{t(ROLE_NAMES[role])}</Badge>)}
        </span>
        <span className="figures">
          <b>{format.duration(route.seconds / 60)}</b> · {format.distance(route.metres)}
        </span>
      </span>
      <span>{cleanest ? t(text.noDetour, { detour }) : t(route.sentence)}</span>
      <span className="route-figures soft figures">
        {figure(AIR_LABELS.no2, doses.no2, difference?.no2)}
        {weighing !== 'no2' &&
          figure(weighing === 'health' ? t(text.risk) : AIR_LABELS[weighing], doses.risk, difference?.risk)}
        <span>
          {t(text.congestion)} <b>{format.percent(route.congestedSeconds / route.seconds)}</b>
        </span>
      </span>
    </Card>
  );
}
