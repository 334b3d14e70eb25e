import type { ReactNode } from 'react';
import { explain } from '../../core/problem';
import { FAILURES, wordPlan } from '../../routing';
import { FloodLayer } from '../flooding/flood-layer';
import { FloodSwitch } from '../flooding/flood-switch';
import { AreaTool } from '../map/area-tool';
import { OnlineConsent } from '../online/online-consent';
import { StudyOutline } from '../readings/study-outline';
import { useOnStage, useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { LIVE_ID } from '../state/selection';
import { useStudy } from '../state/study';
import { StreetNotice } from '../streets/street-notice';
import { StreetSettings } from '../streets/street-settings';
import { Timeline } from '../timeline/timeline';
import { Callout, Notes } from '../ui/callout';
import { Disclosure } from '../ui/content';
import { JobStatus } from '../ui/job-status';
import { uiText } from '../ui/text';
import { Answer } from './answer';
import { RouteDetails } from './details/route-details';
import { TripEnds } from './ends/trip-ends';
import { useEnds } from './ends/use-ends';
import { avoidParam, detailParam, endParams } from './params';
import { Follow } from './follow/follow';
import { StartButton } from './follow/start-button';
import { useWalk } from './follow/walk';
import { WalkSummary } from './follow/walk-summary';
import { GpxButton } from './gpx-button';
import { UnmatchedRoute, WithheldEnds } from './link/link-notices';
import { useChoice, useRouteInAddress } from './link/use-link';
import { courseParam, loopParam } from './loops/params';
import { RouteCards } from './route-card';
import { RouteFigures } from './route-figures';
import { RouteLines } from './route-lines';
import { HazardNotices, HeldNotice } from './route-notices';
import { ModePicker, RouteOptions } from './route-options';
import './route.css';
import { ROUTE_METHOD, routeText as text } from './text';
import { BackToToday } from './today/air-now';
import { SavedPlacesButton } from './today/saved-places';
import { Today } from './today/today';
import { useKeepUpWithUser } from './today/use-here';
import { useDeparture } from './use-departure';
import { usePlan } from './use-plan';

export default function RouteView(): ReactNode {
  const { id } = useStudy();
  const walk = useWalk((state) => (state.walk?.study === id ? state.walk : undefined));
  if (useOnStage() && walk) return walk.ended ? <WalkSummary walk={walk} /> : <Follow walk={walk} />;
  return id === LIVE_ID ? <LiveRoutes /> : <Routes />;
}

/** Live air is wherever the user is, so it opens on no example. */
function LiveRoutes(): ReactNode {
  const [[from], [to]] = [useParam(endParams.from), useParam(endParams.to)];
  const [[loop], [course]] = [useParam(loopParam), useParam(courseParam)];
  useKeepUpWithUser();
  if (!course && !(from && (to || loop))) return <Today />;
  return (
    <>
      <BackToToday />
      <Routes />
    </>
  );
}

function Routes(): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const ends = useEnds();
  const departure = useDeparture();
  const planning = usePlan(ends, departure.time);
  const [detail] = useParam(detailParam);
  const [ring, setRing] = useParam(avoidParam);
  const { streets, model, flood, setting } = planning;
  const plan = planning.plan.data;
  const { chosen, unmatched } = useChoice(plan);
  useRouteInAddress(ends.isExample ? undefined : chosen, setting?.time);
  const words = plan && wordPlan(plan);
  const told = plan && chosen && words?.routes[plan.suggestions.indexOf(chosen)];
  const failure = planning.plan.error && explain(planning.plan.error);
  const noStreets = !streets.data && !streets.running && !streets.cancelled;
  const settled = ![streets, model, flood, planning.plan].some(({ running }) => running);
  const cards = plan && words && <RouteCards plan={plan} words={words} chosen={chosen} />;

  return (
    <>
      <Answer
        planning={planning}
        chosen={chosen}
        sentence={told?.sentence}
        noStreets={noStreets}
        isExample={ends.isExample}
      >
        {chosen && setting && ends.itinerary && (
          <StartButton route={chosen} itinerary={ends.itinerary} setting={setting} ready={settled} />
        )}
      </Answer>
      <WithheldEnds />
      {unmatched && settled && <UnmatchedRoute line={unmatched} />}
      <StreetNotice />
      <HeldNotice {...departure} />
      <HazardNotices flood={flood} time={departure.time} words={told} />
      <JobStatus job={streets} label={t(text.loadingStreets)} />
      <JobStatus job={planning.plan} label={t(text.planning)} />
      {words?.noAir && !model.running && !planning.plan.running && (
        <Callout tone="warn">{t(words.noAir)}</Callout>
      )}
      {phone && cards}
      {ends.pins && <TripEnds {...ends} pins={ends.pins} streets={plan?.streets} />}
      {(noStreets || failure?.code === FAILURES.outsideMap.code) && (
        <>
          <OnlineConsent service="maps" />
          <StreetSettings />
        </>
      )}
      {ends.pins && <ModePicker />}
      {!phone && cards}
      {told?.sureness && <p className="soft">{t(told.sureness)}</p>}
      {plan && !plan.noAir && (
        <Disclosure title={t(text.figures)}>
          <RouteFigures plan={plan} chosen={chosen} />
        </Disclosure>
      )}
      <JobStatus job={model} label={t(text.training)} />
      {ends.pins && (
        <div className="row">
          <SavedPlacesButton ends={ends.pins} />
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

      {plan && chosen && ends.pins && setting && (detail !== 'crowd' || plan.kind !== 'trip') && (
        <RouteLines pins={ends.pins} plan={plan} chosen={chosen} setting={setting} />
      )}
      <FloodLayer hazards={flood.situation.hazards} />
      {noStreets ? <StudyOutline /> : !phone && <Timeline />}
    </>
  );
}
