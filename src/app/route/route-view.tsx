import type { ReactNode } from 'react';
import type { Note } from '../../core/messages';
import { explain } from '../../core/problem';
import { FAILURES, ROLE_NAMES, wordPlan, type Plan, type Suggestion } from '../../routing';
import { FloodLayer } from '../flooding/flood-layer';
import { FloodStatus } from '../flooding/flood-status';
import { FloodSwitch } from '../flooding/flood-switch';
import { floodText } from '../flooding/text';
import { AreaTool } from '../map/area-tool';
import { OnlineConsent } from '../online/online-consent';
import { StudyOutline } from '../readings/study-outline';
import { useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { StreetSettings } from '../streets/street-settings';
import { Timeline } from '../timeline/timeline';
import { Callout, Notes } from '../ui/callout';
import { Disclosure, Headline } from '../ui/content';
import { useFormat } from '../ui/format';
import { JobStatus } from '../ui/job-status';
import { uiText } from '../ui/text';
import { RouteDetails } from './details/route-details';
import { TripEnds } from './ends/trip-ends';
import { useEnds } from './ends/use-ends';
import { avoidParam, detailParam, wayParam } from './params';
import { GpxButton } from './gpx-button';
import { RouteCard } from './route-card';
import { RouteLines } from './route-lines';
import { ModePicker, RouteOptions } from './route-options';
import './route.css';
import { ROUTE_METHOD, routeText as text } from './text';
import { usePlan, type Planning } from './use-plan';

function chosenOf({ suggestions, recommended }: Plan, way?: string): Suggestion {
  return suggestions.find(({ roles }) => roles.some((role) => role === way)) ?? suggestions[recommended];
}

export default function RouteView(): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const ends = useEnds();
  const planning = usePlan(ends);
  const [way] = useParam(wayParam);
  const [detail] = useParam(detailParam);
  const [ring, setRing] = useParam(avoidParam);
  const { streets, model, flood, setting } = planning;
  const plan = planning.plan.data;
  const chosen = plan && chosenOf(plan, way);
  const words = plan && wordPlan(plan);
  const told = chosen && words?.routes[plan.suggestions.indexOf(chosen)];
  const failure = planning.plan.error && explain(planning.plan.error);
  const noStreets = !streets.data && !streets.running && !streets.cancelled;

  return (
    <>
      <Answer
        planning={planning}
        chosen={chosen}
        sentence={told?.sentence}
        noStreets={noStreets}
        isExample={ends.isExample}
      />
      {told?.avoids.map((said) => (
        <Callout key={said.code} tone="good">
          {t(said)}
        </Callout>
      ))}
      {told?.enters.map((said) => (
        <Callout key={said.code} tone="warn">
          {t(said)}
        </Callout>
      ))}
      {flood.situation.hazards.length > 0 && <p className="soft">{t(floodText.unofficial)}</p>}
      <FloodStatus flood={flood} />
      <JobStatus job={streets} label={t(text.loadingStreets)} />
      <JobStatus job={planning.plan} label={t(text.planning)} />
      {words?.noAir && !model.running && !planning.plan.running && (
        <Callout tone="warn">{t(words.noAir)}</Callout>
      )}
      {ends.pins && <TripEnds {...ends} pins={ends.pins} streets={plan?.streets} />}
      {(noStreets || failure?.code === FAILURES.outsideMap.code) && (
        <>
          <OnlineConsent service="maps" />
          <StreetSettings />
        </>
      )}
      {ends.pins && <ModePicker />}
      {plan && words && (
        <div className="route-cards">
          {plan.suggestions.map((route, i) => (
            <RouteCard
              key={route.roles[0]}
              route={route}
              chosen={route === chosen}
              plan={plan}
              sentence={words.routes[i].sentence}
            />
          ))}
        </div>
      )}
      <JobStatus job={model} label={t(text.training)} />
      {ends.pins && (
        <div className="row">
          <AreaTool label={t(text.avoid)} ring={ring} onChange={setRing} />
          {chosen && told && setting && <GpxButton route={chosen} words={told} setting={setting} />}
        </div>
      )}
      <FloodSwitch />
      <Disclosure title={t(text.options)}>
        <RouteOptions />
      </Disclosure>
      {plan && chosen && setting && <RouteDetails plan={plan} route={chosen} setting={setting} />}
      {words && <Notes notes={words.cautions} />}
      <Disclosure title={t(uiText.method)}>
        <Notes notes={[...Object.values(ROUTE_METHOD), ...(setting?.model ? [setting.model.detail] : [])]} />
      </Disclosure>

      {plan && chosen && ends.pins && (detail !== 'crowd' || plan.kind !== 'trip') && (
        <RouteLines pins={ends.pins} suggestions={plan.suggestions} chosen={chosen} />
      )}
      <FloodLayer hazards={flood.situation.hazards} />
      {noStreets ? <StudyOutline /> : !phone && <Timeline />}
    </>
  );
}

interface AnswerProps {
  planning: Planning;
  chosen?: Suggestion;
  sentence?: Note;
  noStreets: boolean;
  isExample: boolean;
}

function Answer({
  planning: { plan, setting },
  chosen,
  sentence,
  noStreets,
  isExample,
}: AnswerProps): ReactNode {
  const t = useText();
  const format = useFormat();
  if (!chosen || !sentence || !setting) {
    if (noStreets) return <Headline title={t(text.noStreets)}>{t(text.getStreets)}</Headline>;
    return <Headline title={t(plan.error ? text.noRoute : text.invitation)} />;
  }
  return (
    <Headline title={<span aria-live="polite">{t(sentence)}</span>}>
      {t(text.context, {
        example: isExample ? 'yes' : 'no',
        role: ROLE_NAMES[chosen.roles[0]],
        duration: format.duration(chosen.seconds / 60),
        distance: format.distance(chosen.metres),
        time: format.dateTime(setting.time),
      })}
    </Headline>
  );
}
