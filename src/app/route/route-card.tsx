import type { ReactNode } from 'react';
import type { Note } from '../../core/messages';
import { doseUnit } from '../../core/pollutants';
import {
  riskPollutant,
  ROLE_NAMES,
  surenessOf,
  type Objective,
  type Plan,
  type Suggestion,
  type Weighing,
} from '../../routing';
import { usePalette } from '../charts/colours';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { Badge, Card } from '../ui/content';
import { useFormat } from '../ui/format';
import { riskLabel, routeColour } from './look';
import { wayParam } from './params';
import { routeText as text } from './text';
import { useDetour } from './use-plan';

interface RouteCardProps {
  route: Suggestion;
  plan: Plan;
  sentence: Note;
  chosen: boolean;
}

export function RouteCard({ route, plan, sentence, chosen }: RouteCardProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const detour = useDetour();
  const [, choose] = useParam(wayParam);
  const { roles, doses, difference } = route;
  const { weighing, fumes } = plan;
  const cleanest = !difference && !!plan.fastestIs;
  const figure = (objective: Objective, what: Weighing): ReactNode => {
    const [dose, change] = [doses[objective], difference?.[objective]];
    if (dose === undefined) return null;
    return (
      <span>
        {t(riskLabel(what))}{' '}
        <b>
          {format.number(dose, dose < 1 ? 2 : dose < 100 ? 1 : 0)} {t(doseUnit(riskPollutant(what)))}
        </b>
        {change && (
          <small>
            {surenessOf(change) !== 'same'
              ? `${change.share > 0 ? '+' : ''}${format.percent(change.share)}`
              : t(text.same)}
          </small>
        )}
      </span>
    );
  };
  return (
    <Card selected={chosen} onSelect={() => choose(roles[0])} colour={routeColour(route, palette)}>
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
      <span>{cleanest ? t(text.noDetour, { detour }) : t(sentence)}</span>
      <span className="route-figures soft figures">
        {fumes && figure('fumes', fumes)}
        {weighing !== fumes && figure('risk', weighing)}
        <span>
          {t(text.congestion)} <b>{format.percent(route.congestedSeconds / route.seconds)}</b>
        </span>
      </span>
    </Card>
  );
}
