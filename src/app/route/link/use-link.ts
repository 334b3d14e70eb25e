import { useEffect, useMemo } from 'react';
import type { LonLat } from '../../../core/geo';
import { outlineOf, type Plan, type Suggestion } from '../../../routing';
import { useStampedAddress } from '../../state/address';
import { setParam, useParam, useParams, type Param } from '../../state/params';
import { cameraParam, endParams, SENT, timeParam } from '../../state/selection';
import { useStudy } from '../../state/study';
import { useStreetSource } from '../../streets/use-street-source';
import { arriveParam, detailParam, lotParam, ownDevice, wayParam } from '../params';
import { isSameLine } from './line';

/** What can be changed without asking for another route. */
const LOOKING = new Set(
  [cameraParam, detailParam, arriveParam, ...Object.values(SENT)].map(({ name }) => name),
);

/** Forgets the sender's route once the recipient asks for another, and its streets once for another trip. */
function forgetSentOnChange(): () => void {
  return useParams.subscribe(({ texts, restores }, before) => {
    if (restores !== before.restores) return;
    const changed = ({ name }: Pick<Param<unknown>, 'name'>): boolean => texts[name] !== before.texts[name];
    const asksAnother = Object.keys(texts).some((name) => !LOOKING.has(name) && changed({ name }));
    const moved = Object.values(endParams).some(changed);
    if (asksAnother) setParam(SENT.line, undefined);
    if (moved) for (const param of [SENT.streets, SENT.withheld]) setParam(param, undefined);
  });
}

export interface Choice {
  chosen?: Suggestion;
  /** The line of a link's route, where none of the plan's is the same. */
  unmatched?: LonLat[];
}

/** The route to show: a link's if the plan has it, or else the one that the user picked, or the recommended. */
export function useChoice(plan: Plan | undefined): Choice {
  const [way] = useParam(wayParam);
  const [sent] = useParam(SENT.line);
  useEffect(forgetSentOnChange, []);
  return useMemo(() => {
    if (!plan) return { unmatched: sent };
    const { suggestions, recommended } = plan;
    const picked =
      suggestions.find(({ roles }) => roles.some((role) => role === way)) ?? suggestions[recommended];
    const same = sent && [picked, ...suggestions].find(({ line }) => isSameLine(line, sent));
    return { chosen: same ?? picked, unmatched: same ? undefined : sent };
  }, [plan, way, sent]);
}

/** Has the address say on which streets and for when a trip was planned, and which way it went. */
export function useRouteInAddress(route: Suggestion | undefined, time: number | undefined): void {
  const { source } = useStreetSource();
  const live = useStudy().origin === 'live';
  const line = useMemo(() => SENT.line.write(route && outlineOf(route.line)), [route]);
  useStampedAddress({
    [SENT.streets.name]: source?.kind,
    [timeParam.name]: live ? timeParam.write(time) : undefined,
    [lotParam.name]: route && lotParam.write(ownDevice()),
    [SENT.line.name]: line,
  });
}
