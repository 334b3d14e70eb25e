import type { ReactNode } from 'react';
import { isLongTermOnly } from '../../../air';
import type { Plan, Suggestion } from '../../../routing';
import { FigureNotes, useNotesAt } from '../../charts/figure-notes';
import { useClock } from '../../state/clock';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Segmented } from '../../ui/fields';
import { detailParam, DETAILS } from '../params';
import type { RouteSetting } from '../use-plan';
import { BestTime } from './best-time';
import { Crowding } from './crowding';
import { Directions } from './directions';
import { RouteProfile } from './route-profile';
import { detailText as text } from './text';
import { TradeOff } from './trade-off';

export function RouteDetails({
  plan,
  route,
  setting,
}: {
  plan: Plan;
  route: Suggestion;
  setting: RouteSetting;
}): ReactNode {
  const t = useText();
  const about = useNotesAt(useClock()[0]);
  const [asked, setDetail] = useParam(detailParam);
  const timeless = setting.model && isLongTermOnly(setting.model);
  const offered = DETAILS.filter(
    (own) => (own !== 'crowd' || plan.kind === 'trip') && (own !== 'when' || !timeless),
  );
  const detail = offered.includes(asked) ? asked : offered[0];
  const options = offered.map((value) => ({ value, label: t(text[value]) }));
  return (
    <div className="stack">
      <FigureNotes value={about}>
        <Segmented tabs label={t(text.details)} value={detail} onChange={setDetail} options={options} />
        {detail === 'air' && plan.kind === 'trip' && plan.suggestions.length > 1 && (
          <TradeOff suggestions={plan.suggestions} chosen={route} weighing={plan.weighing} />
        )}
        {detail === 'air' && <RouteProfile route={route} plan={plan} />}
        {detail === 'directions' && <Directions graph={setting.graph} route={route} />}
        {detail === 'when' && <BestTime route={route} setting={setting} cautioned={plan.cautions} />}
        {detail === 'crowd' && <Crowding graph={setting.graph} routes={plan.nearEquals} />}
      </FigureNotes>{' '}
    </div>
  );
}
