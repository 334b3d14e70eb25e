import { extent } from 'd3';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { stationsAt, type DayWalk } from '../../analysis';
import { boundsOfLine, metresBetween, widen, type Bounds } from '../../core/geo';
import { AIR_LABELS, UNITS } from '../../core/measures';
import { endOfDay, HOUR, startOfDay } from '../../core/time';
import { withUnit } from '../../figures/column-name';
import { routeName } from '../../figures/names';
import { RiskMapLayer } from '../air/risk-map/risk-map-layer';
import { RiskMapOptions } from '../air/risk-map/risk-map-options';
import { useRiskMap } from '../air/risk-map/use-risk-map';
import { useAirModel } from '../air/use-air-model';
import { useJob } from '../jobs/use-job';
import { useFitMap } from '../map/camera';
import { boundsOfRoutes, boundsOfStudy, boundsOfTable } from '../readings/extent';
import { NoReadings } from '../readings/no-readings';
import { readingsText } from '../readings/text';
import { analysisWorker } from '../readings/worker';
import { useClock } from '../state/clock';
import { useStationHour } from '../state/newest-hour';
import { useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { aqiScaleParam } from '../state/selection';
import { useStudy } from '../state/study';
import { useStreetGraph } from '../streets/use-street-graph';
import { Timeline } from '../timeline/timeline';
import { Callout, Notes } from '../ui/callout';
import { Disclosure } from '../ui/content';
import { JobStatus } from '../ui/job-status';
import { MeasurePicker, useMeasure, useMeasures } from '../ui/measure-picker';
import { uiText } from '../ui/text';
import { AirSurfaceLayer } from '../air/air-surface';
import { DayHeadline } from './day-headline';
import { DayStrip } from './day-strip';
import './explore.css';
import { stationParam, walkParam } from './params';
import { StationKey } from './station-key';
import { StationLayer } from './station-layer';
import { StationList } from './station-list';
import { SurveyExplorer } from './survey-explorer';
import { exploreText as text } from './text';
import { WalkLayers } from './walk-layers';
import { isMeasured, walkKey } from './walk-position';
import { WalkProfile } from './walk-profile';
import { WalkTable } from './walk-table';

// It names every column, which takes the importer's vocabulary.
const StationSeries = lazy(async () => ({ default: (await import('./station-series')).StationSeries }));

const NO_WALKS: DayWalk[] = [];
const WIDEST_MARGIN_METRES = 1000;

/** Leaves room for the stations near a long walk, without losing a short one in the middle of the map. */
function withMargin(bounds: Bounds): Bounds {
  const [west, south, east, north] = bounds;
  return widen(bounds, Math.min(WIDEST_MARGIN_METRES, metresBetween(south, west, north, east) / 8));
}

export default function ExploreView(): ReactNode {
  const { surveys } = useStudy();
  if (useMeasures().length) return <Explorer />;
  return surveys.length ? <SurveyExplorer /> : <NoReadings />;
}

function Explorer(): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const study = useStudy();
  const { stations, traces, zone, joins } = study;
  const measure = useMeasure();
  const [aqiScale] = useParam(aqiScaleParam);
  const [walkId] = useParam(walkParam);
  const [stationId] = useParam(stationParam);
  const [time] = useClock();
  const model = useAirModel();

  const dayStart = startOfDay(time, zone);
  const asked = { stations, traces, zone, choice: { column: measure, scale: aqiScale } };
  const dayJob = useJob(
    analysisWorker,
    'day',
    { ...asked, span: [dayStart, endOfDay(time, zone)] },
    { cache: false },
  );
  const { data: days } = useJob(analysisWorker, 'dailyMeans', asked);
  const day = dayJob.data;
  const walks = useMemo(() => {
    // A bare track that placed a sensor's readings is on show through them.
    const isSpare = ({ id, points }: DayWalk): boolean =>
      joins.some(({ track }) => track === id) && points.every(({ value }) => Number.isNaN(value));
    return day?.walks.filter((walk) => !isSpare(walk)) ?? NO_WALKS;
  }, [day, joins]);

  const hour = useStationHour(measure);
  const readings = useMemo(
    () => stationsAt(stations, hour, { column: measure, scale: aqiScale }),
    [stations, hour, measure, aqiScale],
  );
  const points = useMemo(() => walks.flatMap((walk) => walk.points), [walks]);
  const measured = useMemo(
    () => [...points, ...readings].map(({ value }) => value).filter(Number.isFinite),
    [points, readings],
  );
  const { data: graph } = useStreetGraph(undefined, model.data !== undefined);
  const risk = useRiskMap({ model: model.data, graph, measure, time: hour + HOUR / 2, others: measured });
  const { scale } = risk;
  const [firstTime, lastTime] = useMemo(() => extent(points, (point) => point.time), [points]);

  // Walks along known routes keep one frame from day to day; any others are followed wherever they go.
  const focus = useMemo(
    () => boundsOfRoutes(study.routes) ?? boundsOfLine(points.map(({ lon, lat }) => [lon, lat])),
    [study.routes, points],
  );
  const whole = boundsOfStudy(study);
  useFitMap(focus ? withMargin(focus) : day && whole);

  const chosen =
    walks.find(({ id, route }) => id === walkId || (route !== undefined && route === walkId)) ??
    walks.find(isMeasured) ??
    walks[0];
  const site = stations.sites.findIndex(({ id }) => id === stationId);
  const label = { label: AIR_LABELS[measure], unit: UNITS[measure] };
  return (
    <>
      <DayHeadline day={day} readings={readings} measure={measure} />
      <div className="setup">
        <MeasurePicker />
      </div>
      <JobStatus job={dayJob} label={t(readingsText.working)} />
      {!whole && <Callout>{t(text.unplaced)}</Callout>}
      <Suspense>
        {site >= 0 && <StationSeries key={site} site={site} measure={measure} aqiScale={aqiScale} />}
      </Suspense>
      {day && walks.length > 0 && (
        <div className="setup">
          <WalkTable onFoot={day.onFoot} walks={walks} chosen={chosen} measure={measure} />
        </div>
      )}
      {chosen?.points.length > 1 && (
        <WalkProfile
          walk={chosen}
          name={t(routeName(study, walkKey(chosen, walks)))}
          measure={measure}
          aqiScale={aqiScale}
        />
      )}
      {day && !walks.length && traces.time.length > 0 && <p className="soft">{t(text.noWalks)}</p>}
      {measure === 'aqi' && <p className="soft">{t(text.indicative)}</p>}
      {whole && <JobStatus job={model} label={t(text.training)} />}
      {boundsOfTable(stations) && (
        <AirSurfaceLayer
          model={model.data}
          measure={measure}
          aqiScale={aqiScale}
          scale={scale}
          faint={risk.possible && risk.shown}
        />
      )}
      {readings.length > 0 && (
        <Disclosure
          title={t(stations.modelled ? text.modelPoints : text.stations, { count: readings.length })}
          startOpen={!traces.time.length}
        >
          <StationList readings={readings} measure={measure} />
        </Disclosure>
      )}
      <RiskMapOptions risk={risk} />
      <Disclosure title={t(uiText.method)}>
        <Notes
          notes={[
            text.surfaceMethod,
            ...(model.data ? [model.data.detail] : []),
            text.profileMethod,
            text.doseMethod,
            ...(study.origin === 'simulated' ? [text.demoMethod] : []),
          ]}
        />
      </Disclosure>

      <WalkLayers walks={walks} chosen={chosen} measure={measure} scale={scale} />
      <StationLayer readings={readings} measure={measure} scale={scale} />
      {whole && (
        <RiskMapLayer risk={risk}>
          <StationKey readings={readings} />
        </RiskMapLayer>
      )}
      <Timeline busy={firstTime === undefined ? undefined : [firstTime, lastTime]}>
        {days && !phone && <DayStrip days={days} label={withUnit(label)} />}
      </Timeline>
    </>
  );
}
