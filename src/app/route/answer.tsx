import type { ReactNode } from 'react';
import type { Note } from '../../core/messages';
import { ROLE_NAMES, type Suggestion } from '../../routing';
import { useText } from '../state/preferences';
import { Headline } from '../ui/content';
import { useFormat } from '../ui/format';
import { routeText as text } from './text';
import type { Planning } from './use-plan';

interface AnswerProps {
  planning: Planning;
  chosen?: Suggestion;
  sentence?: Note;
  noStreets: boolean;
  isExample: boolean;
  /** What to do with the route. */
  children?: ReactNode;
}

/** What the chosen route gains, in one sentence. */
export function Answer({
  planning: { plan, setting },
  chosen,
  sentence,
  noStreets,
  isExample,
  children,
}: AnswerProps): ReactNode {
  const t = useText();
  const format = useFormat();
  if (!chosen || !sentence || !setting) {
    if (noStreets) return <Headline title={t(text.noStreets)}>{t(text.getStreets)}</Headline>;
    return <Headline title={t(plan.error ? text.noRoute : text.invitation)} />;
  }
  return (
    <div className="route-answer">
      <Headline title={<span aria-live="polite">{t(sentence)}</span>}>
        {t(text.context, {
          example: isExample ? 'yes' : 'no',
          role: ROLE_NAMES[chosen.roles[0]],
          duration: format.duration(chosen.seconds / 60),
          distance: format.distance(chosen.metres),
          time: format.dateTime(setting.time),
        })}
      </Headline>
      {children}
    </div>
  );
}
