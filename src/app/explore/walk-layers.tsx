import type { Layer } from '@deck.gl/core';
import { sort } from 'd3';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { DayWalk, WalkPoint } from '../../analysis';
import type { AirMeasure } from '../../core/measures';
import { HOUR } from '../../core/time';
import { routeName } from '../../figures/names';
import type { ColourScale } from '../../figures/scales';
import { usePalette } from '../charts/colours';
import type { Picked } from '../map/deck';
import { DeckLayer, type DeckLayers } from '../map/deck-layer';
import { collection, lineFeature } from '../map/features';
import { MapLayer } from '../map/map-layer';
import { rgba, shadesOf, type Rgba } from '../map/shades';
import { sightOf } from '../map/sight';
import { useViewport } from '../map/store';
import { useClock } from '../state/clock';
import { setParam, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { playingParam } from '../timeline/use-playback';
import { useFormat } from '../ui/format';
import { stationParam, walkParam } from './params';
import { stretchesOf, type Stretch } from './stretches';
import { isMeasured, nearestPoint, pointAt, walkKey } from './walk-position';
import { Walkers } from './walkers';

interface WalkLayersProps {
  walks: DayWalk[];
  chosen: DayWalk | undefined;
  measure: AirMeasure;
  scale: ColourScale;
}

/** The line is wider than this, so a finer step would not show. */
const STEP_PIXELS = 3;

const UNSEEN: Rgba = [0, 0, 0, 0];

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
  const viewport = useViewport();
  // A power of two, so that small moves keep the same lines.
  const stepMetres = viewport
    ? 2 ** Math.round(Math.log2(STEP_PIXELS * sightOf(viewport).metresPerPixel))
    : 0;
  // A bare track lies under every reading, and the chosen walk over the others.
  const stretches = useMemo(
    () => sort(walks, isMeasured, (walk) => walk === chosen).flatMap((walk) => stretchesOf(walk, stepMetres)),
    [walks, chosen, stepMetres],
  );
  const lines = useMemo(() => stretches.filter(({ points }) => points.length > 1), [stretches]);
  // Many sensors at once would pile up over a day, so those show the hour alone.
  const hour = walks.every(({ track }) => track) ? 0 : Math.floor(time / (HOUR / 2)) * (HOUR / 2);
  const dots = useMemo(
    () =>
      stretches.filter(
        ({ walk, points: [at, next] }) => !next && (walk.track || (at.time > hour - HOUR && at.time <= hour)),
      ),
    [stretches, hour],
  );

  // A trail grows by its colours alone: the lines stay on the graphics card.
  const until = playing ? time : Infinity;
  const layers = useCallback<DeckLayers>(
    ({ PathLayer, ScatterplotLayer }) => {
      const [shade, ink] = [shadesOf(scale), rgba(palette.ink)];
      const line = (id: string, extra: number, colour: (point: WalkPoint, walk: DayWalk) => Rgba): Layer =>
        new PathLayer<Stretch>({
          id,
          data: lines,
          pickable: extra > 0,
          antialiasing: true,
          jointRounded: true,
          capRounded: true,
          widthUnits: 'pixels',
          getPath: ({ corners }) => corners.map(({ lon, lat }): [number, number] => [lon, lat]),
          getWidth: ({ walk }) => (isMeasured(walk) ? 4 : 1.5) + (walk === chosen ? 2.5 : 0) + extra,
          getColor: ({ walk, corners }) =>
            corners.map((_, index) => {
              const end = corners[index + 1] ?? corners[index];
              return end.time > until ? UNSEEN : colour(end, walk);
            }),
          updateTriggers: { getColor: [until, scale, palette] },
        });
      return [
        lines.length > 0 && line('casing', 2, (_, walk) => (isMeasured(walk) ? ink : UNSEEN)),
        lines.length > 0 && line('lines', 0, ({ value }) => shade(value)),
        dots.length > 0 &&
          new ScatterplotLayer<Stretch>({
            id: 'dots',
            data: dots,
            pickable: true,
            stroked: true,
            radiusUnits: 'pixels',
            lineWidthUnits: 'pixels',
            getPosition: ({ points: [{ lon, lat }] }) => [lon, lat],
            getRadius: 5.5,
            getFillColor: ({ points: [{ value }] }) => shade(value),
            getLineColor: ink,
            updateTriggers: { getFillColor: scale },
          }),
      ];
    },
    [lines, dots, chosen, until, scale, palette],
  );

  const stretchOf = ({ layer, index }: Picked): Stretch | undefined =>
    (layer === 'dots' ? dots : lines)[index];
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
      {stretches.length > 0 && (
        <>
          <DeckLayer
            id="walks"
            level="line"
            layers={layers}
            onHover={(picked, at) => {
              const stretch = picked && stretchOf(picked);
              pointAt(stretch && stretch.walk === chosen ? nearestPoint(stretch.points, at) : undefined);
            }}
            onClick={(picked) => {
              setParam(walkParam, walkKey(stretchOf(picked)!.walk, walks));
              setParam(stationParam, undefined);
            }}
            tooltip={(picked, at) => {
              const stretch = stretchOf(picked);
              if (!stretch) return undefined;
              const point = nearestPoint(stretch.points, at);
              return (
                <>
                  <strong>{t(routeName(study, walkKey(stretch.walk, walks)))}</strong>
                  {format.time(point.time)} · {format.air(measure, point.value)}
                </>
              );
            }}
          />
          <Walkers walks={walks} />
        </>
      )}
    </>
  );
}
