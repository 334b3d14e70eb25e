import { extent } from 'd3';
import { useMemo, type ReactNode } from 'react';
import type { Walk } from '../../analysis/walks';
import { boundsOfLine, widen } from '../../core/geo';
import { AIR_LABELS, UNITS } from '../../core/measures';
import { DAY, HOUR, startOfDay } from '../../core/time';
import { useAirModel } from '../air/use-air-model';
import { airScale, typicalDomain, usePalette } from '../charts/colours';
import { Key, Ramp, type KeyItem } from '../charts/legend';
import { useJob } from '../jobs/use-job';
import { useFitMap } from '../map/camera';
import { boundsOfTable } from '../readings/extent';
import { routeName } from '../readings/names';
import { NoReadings } from '../readings/no-readings';
import { readingsText } from '../readings/text';
import { withUnit } from '../readings/use-columns';
import { analysisWorker } from '../readings/worker';
import { MapLegend } from '../shell/slots';
import { useClock } from '../state/clock';
import { useParam } from '../state/params';
import { useIsPhone, useText } from '../state/preferences';
import { aqiScaleParam } from '../state/selection';
import { useStudy } from '../studies/current';
import { Timeline } from '../timeline/timeline';
import { Notes } from '../ui/callout';
import { Disclosure } from '../ui/content';
import { JobStatus } from '../ui/job-status';
import { MeasurePicker, useMeasure } from '../ui/measure-picker';
import { uiText } from '../ui/text';
import { AirSurfaceLayer } from './air-surface';
import { DayHeadline } from './day-headline';
import { DayStrip } from './day-strip';
import './explore.css';
import { stationParam, walkParam } from './params';
import { StationLayer } from './station-layer';
import { stationReadings } from './station-readings';
import { StationSeries } from './station-series';
import { StationTable } from './station-table';
import { exploreText as text } from './text';
import { WalkLayers } from './walk-layers';
import { walkKey } from './walk-position';
import { WalkProfile } from './walk-profile';
import { WalkTable } from './walk-table';

const NO_WALKS: Walk[] = [];
const MARGIN_METRES = 1000;

export default function ExploreView(): ReactNode {
  const { stations, traces } = useStudy();
  return stations.time.length || traces.time.length ? <Explorer /> : <NoReadings />;
}

function Explorer(): ReactNode {
  const t = useText();
  const phone = useIsPhone();
  const study = useStudy();
  const { stations, traces, zone } = study;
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
    { ...asked, span: [dayStart, startOfDay(dayStart + DAY + 2 * HOUR, zone)] },
    { keepPrevious: true },
  );
  const { data: days } = useJob(analysisWorker, 'dailyMeans', asked);
  const day = dayJob.data;
  const walks = day?.walks ?? NO_WALKS;

  const hour = dayStart + Math.floor((time - dayStart) / HOUR) * HOUR;
  const readings = useMemo(
    () => stationReadings(stations, hour, measure, aqiScale),
    [stations, hour, measure, aqiScale],
  );
  const points = useMemo(() => walks.flatMap((walk) => walk.points), [walks]);
  const scale = useMemo(
    () =>
      airScale(
        typicalDomain(
          points.map(({ value }) => value),
          day?.stationValues ?? [],
        ),
      ),
    [points, day],
  );
  const [firstTime, lastTime] = useMemo(() => extent(points, (point) => point.time), [points]);

  // Walks along known routes keep one frame from day to day; any others are followed wherever they go.
  const focus = useMemo(
    () =>
      boundsOfLine(
        study.routes.length
          ? study.routes.flatMap((route) => route.points)
          : points.map(({ lon, lat }) => [lon, lat]),
      ),
    [study.routes, points],
  );
  useFitMap(focus ? widen(focus, MARGIN_METRES) : day && (boundsOfTable(stations) ?? boundsOfTable(traces)));

  const chosen =
    walks.find(({ id, route }) => id === walkId || (route !== undefined && route === walkId)) ?? walks[0];
  const site = stations.sites.findIndex(({ id }) => id === stationId);
  const label = { label: AIR_LABELS[measure], unit: UNITS[measure] };
  return (
    <>
      <DayHeadline day={day} readings={readings} measure={measure} />
      <MeasurePicker />
      <JobStatus job={dayJob} label={t(readingsText.working)} />
      {site >= 0 && (
        <StationSeries key={`${site} ${measure}`} site={site} measure={measure} aqiScale={aqiScale} />
      )}
      {walks.length > 0 && <WalkTable walks={walks} chosen={chosen} measure={measure} />}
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
      <JobStatus job={model} label={t(text.training)} />
      <AirSurfaceLayer model={model.data} measure={measure} aqiScale={aqiScale} scale={scale} />
      {readings.length > 0 && (
        <Disclosure title={t(text.stations, { count: readings.length })} startOpen={!traces.time.length}>
          <StationTable readings={readings} measure={measure} />
        </Disclosure>
      )}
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
      <MapLegend>
        <Ramp title={label.label} unit={label.unit} scale={scale} />
        {!phone && readings.length > 0 && <StationKey />}
      </MapLegend>
      <Timeline busy={firstTime === undefined ? undefined : [firstTime, lastTime]}>
        {days && !phone && <DayStrip days={days} label={withUnit(label)} />}
      </Timeline>
    </>
  );
}

function StationKey(): ReactNode {
  const t = useText();
  const palette = usePalette();
  const items: KeyItem[] = [
    { label: t(readingsText.general), colour: palette.rule, shape: 'dot' },
    { label: t(readingsText.roadside), colour: palette.ink, shape: 'ring' },
  ];
  return (
    <>
      <Key items={items} />
      <p className="legend-note">{t(text.legendNote)}</p>
    </>
  );
}
