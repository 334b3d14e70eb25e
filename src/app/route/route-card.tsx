import { useEffect, useRef, type ReactNode } from 'react';
import type { Note } from '../../core/messages';
import { ROLE_NAMES, surenessOf, type Plan, type PlanWords, type Suggestion } from '../../routing';
import { usePalette } from '../charts/colours';
import { useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { Badge, Card } from '../ui/content';
import { useFormat } from '../ui/format';
import { routeColour } from './look';
import { wayParam } from './params';
import { routeText as text } from './text';
import { useDetour } from './use-plan';

interface RouteCardProps {
  route: Suggestion;
  plan: Plan;
  sentence: Note;
  chosen: boolean;
}

/** The fumes that a route saves, as the minutes of the fastest route in which as much is breathed. */
function minutesSpared({ difference }: Suggestion, [fastest]: Suggestion[]): number {
  const change = difference?.fumes;
  return change && surenessOf(change) !== 'same' ? Math.round((-change.share * fastest.seconds) / 60) : 0;
}

function RouteCard({ route, plan, sentence, chosen }: RouteCardProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const detour = useDetour();
  const [, choose] = useParam(wayParam);
  const { roles, difference } = route;
  const { suggestions, recommended } = plan;
  const cleanest = !difference && !!plan.fastestIs;
  const minutes = minutesSpared(route, suggestions);
  return (
    <Card selected={chosen} onSelect={() => choose(roles[0])} colour={routeColour(route, palette)}>
      <span className="row spread">
        <span className="row">
          <b>{t(ROLE_NAMES[roles[0]])}</b>
          {cleanest ? (
            <Badge tone="good">{t(text.cleanToo)}</Badge>
          ) : (
            suggestions.length > 1 &&
            route === suggestions[recommended] && <Badge tone="good">{t(text.recommended)}</Badge>
          )}
          {difference && roles.slice(1).map((role) => <Badge key={role}>{t(ROLE_NAMES[role])}</Badge>)}
        </span>
        <span className="figures">
          <b>{format.duration(route.seconds / 60)}</b> · {format.distance(route.metres)}
        </span>
      </span>
      <span>{cleanest ? t(text.noDetour, { detour }) : t(sentence)}</span>
      {minutes > 0 && <span className="soft">{t(text.spared, { minutes })}</span>}
    </Card>
  );
}

interface RouteCardsProps {
  plan: Plan;
  words: PlanWords;
  chosen?: Suggestion;
}

/** In order of time. A phone shows one at a time, so there the recommended comes first. */
export function RouteCards({ plan, words, chosen }: RouteCardsProps): ReactNode {
  const { suggestions, recommended } = plan;
  const first = useIsPhone() ? recommended : 0;
  const row = useRef<HTMLDivElement>(null);
  // The row would otherwise stay on the fastest, which comes before the air is known.
  useEffect(() => {
    const card = row.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    row.current?.scrollTo({ left: card?.offsetLeft });
  }, [chosen, recommended]);
  return (
    <div ref={row} className="route-cards">
      {[...new Set([first, ...suggestions.keys()])].map((i) => (
        <RouteCard
          key={suggestions[i].roles[0]}
          route={suggestions[i]}
          chosen={suggestions[i] === chosen}
          plan={plan}
          sentence={words.routes[i].sentence}
        />
      ))}
    </div>
  );
}
