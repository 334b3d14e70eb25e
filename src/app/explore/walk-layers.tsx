import { pairs } from 'd3';
import type { Feature } from 'geojson';
import type { ExpressionSpecification } from 'maplibre-gl';
import { useMemo, type ReactNode } from 'react';
import type { DayWalk } from '../../analysis';
import type { AirMeasure } from '../../core/measures';
import { HOUR, MINUTE } from '../../core/time';
import { usePalette } from '../charts/colours';
import { colourBy, type ColourScale } from '../charts/scales';
import { collection, lineFeature, pointFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { MapMarker } from '../map/map-marker';
import type { Properties } from '../map/pointer';
import { routeName } from '../readings/names';
import { useClock } from '../state/clock';
import { setParam, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { playingParam } from '../timeline/use-playback';
import { useFormat } from '../ui/format';
import { stationParam, walkParam } from './params';
import { pointAt, usePointedAt, walkerAt, walkKey } from './walk-position';

interface WalkLayersProps {
  walks: DayWalk[];
  chosen: DayWalk | undefined;
  measure: AirMeasure;
  scale: ColourScale;
}

/** Drawn points can be minutes apart on a long day; only a longer step is a hole in the line. */
const LONGEST_DRAWN_STEP = 15 * MINUTE;

function featuresOf(
  { points, track }: DayWalk,
  properties: Properties,
  shown: (time: number) => boolean,
): Feature[] {
  const about = (point: number): Properties => {
    const { value } = points[point];
    return { ...properties, point, ...(!Number.isNaN(value) && { value }) };
  };
  if (!track || points.length === 1)
    return points.flatMap((at, index) => (shown(at.time) ? [pointFeature(at, about(index))] : []));
  return pairs(points).flatMap(([from, to], index) =>
    shown(to.time) && to.time - from.time <= LONGEST_DRAWN_STEP
      ? [
          lineFeature(
            [
              [from.lon, from.lat],
              [to.lon, to.lat],
            ],
            about(index + 1),
          ),
        ]
      : [],
  );
}

const width = (usual: number): ExpressionSpecification => ['+', usual, ['case', ['get', 'chosen'], 2.5, 0]];

/** The study's routes, and over them the day's walks coloured by what they measured. */
export function WalkLayers({ walks, chosen, measure, scale }: WalkLayersProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const study = useStudy();
  const [time] = useClock();
  const [playing] = useParam(playingParam);

  const routes = useMemo(
    () => collection(study.routes.map(({ points }) => lineFeature(points))),
    [study.routes],
  );
  const hour = walks.every(({ track }) => track) ? 0 : Math.floor(time / (HOUR / 2)) * (HOUR / 2);
  const until = playing ? time : Infinity;
  const drawn = useMemo(() => {
    // Many sensors at once would pile up over a day, so those show the hour alone.
    const shown = (walk: DayWalk) => (at: number) =>
      walk.track ? at <= until : at > hour - HOUR && at <= hour;
    return collection(
      walks.flatMap((walk, index) => featuresOf(walk, { walk: index, chosen: walk === chosen }, shown(walk))),
    );
  }, [walks, chosen, until, hour]);

  const walkOf = (properties?: Properties): DayWalk | undefined => walks[properties?.walk as number];
  const colour = colourBy('value', scale);
  const round = {
    'line-cap': 'round',
    'line-sort-key': ['to-number', ['get', 'chosen']] as ExpressionSpecification,
  } as const;
  return (
    <>
      <MapLayer
        id="routes"
        level="area"
        data={routes}
        layers={[
          {
            type: 'line',
            paint: { 'line-color': palette.soft, 'line-width': 2, 'line-dasharray': [2, 1.5] },
          },
        ]}
      />
      <MapLayer
        id="walks"
        level="line"
        data={drawn}
        source={{ type: 'geojson', data: collection([]), tolerance: 0 }}
        layers={[
          { type: 'line', layout: round, paint: { 'line-color': palette.ink, 'line-width': width(6) } },
          { type: 'line', layout: round, paint: { 'line-color': colour, 'line-width': width(4) } },
          {
            type: 'circle',
            filter: ['==', '$type', 'Point'],
            paint: {
              'circle-color': colour,
              'circle-radius': 5,
              'circle-stroke-width': 1,
              'circle-stroke-color': palette.ink,
            },
          },
        ]}
        onHover={(properties) =>
          pointAt(walkOf(properties) === chosen ? chosen?.points[properties?.point as number] : undefined)
        }
        onClick={(properties) => {
          setParam(walkParam, walkKey(walkOf(properties)!, walks));
          setParam(stationParam, undefined);
        }}
        tooltip={(properties) => {
          const walk = walkOf(properties);
          const point = walk?.points[properties.point as number];
          return (
            point && (
              <>
                <strong>{t(routeName(study, walkKey(walk, walks)))}</strong>
                {format.time(point.time)} · {format.air(measure, point.value)}
              </>
            )
          );
        }}
      />
      <Walkers walks={walks} />
    </>
  );
}

const MOST_WALKERS = 30;

function Walkers({ walks }: { walks: DayWalk[] }): ReactNode {
  const [time] = useClock();
  const { point } = usePointedAt();
  const out = walks.flatMap((walk) => {
    const at = walkerAt(walk, time);
    return at ? [{ walk, at }] : [];
  });
  return (
    <>
      {out.slice(0, MOST_WALKERS).map(({ walk, at }) => (
        <MapMarker key={walk.id} at={at}>
          <span className="walker">{walk.route?.slice(0, 2)}</span>
        </MapMarker>
      ))}
      {point && (
        <MapMarker at={point}>
          <span className="pointed-at" />
        </MapMarker>
      )}
    </>
  );
}
