import { useMemo, useState } from 'react';
import { isLongTermOnly, type AirModel } from '../../../air';
import type { RiskQuestion, StreetStrokes } from '../../../analysis';
import { centreOf, within } from '../../../core/geo';
import type { AirMeasure } from '../../../core/measures';
import { AIR_SCALES, airScale, typicalDomain, type ColourScale } from '../../../figures/scales';
import type { StreetGraph } from '../../../streets';
import { useJob, type Job } from '../../jobs/use-job';
import { sightOf } from '../../map/sight';
import { useViewport } from '../../map/store';
import { useParam } from '../../state/params';
import { aqiScaleParam } from '../../state/selection';
import { useStreetGraph } from '../../streets/use-street-graph';
import { airWorker } from '../worker';
import { streetAirParam, stretchParam } from './params';

interface RiskMapInputs {
  model: AirModel | undefined;
  /** The streets that the view has loaded anyway. */
  graph: StreetGraph | undefined;
  measure: AirMeasure;
  time: number;
  /** The other values on the map, which a stretched scale must hold too. Keep its identity. */
  others?: ArrayLike<number>;
}

export interface ColouredStreets {
  /** What `values` answer. */
  asked: RiskQuestion;
  strokes: StreetStrokes;
  /** By edge. */
  values: Float32Array;
}

export interface RiskMap {
  measure: AirMeasure;
  /** For everything on the map. */
  scale: ColourScale;
  /** Whether there are streets and a model to colour them by. */
  possible: boolean;
  /** Whether the user wants them coloured. */
  shown: boolean;
  job: Job;
  streets?: ColouredStreets;
}

/** Whether only surveys measured it, so that the answer is the same at every hour. */
export const isLongTerm = ({ model, measure }: RiskQuestion): boolean =>
  isLongTermOnly(model, measure === 'aqi' ? undefined : [measure]);

/** From this zoom a screen holds few enough tiles to build a graph of. */
const NEAR_ZOOM = 13.5;

/** The view's own streets, or others where the map has been taken away from those. */
function useStreetsInSight(home: StreetGraph | undefined): StreetGraph | undefined {
  const viewport = useViewport();
  const middle = viewport && viewport.zoom >= NEAR_ZOOM && centreOf(viewport.bounds);
  const away = home && middle && !within(home.bounds, middle.lat, middle.lon) ? viewport.bounds : undefined;
  const { data } = useStreetGraph(away, away !== undefined);
  return (away && data) ?? home;
}

/** The air of the streets in sight. A new time asks for values alone, and a move of the map for lines alone. */
export function useRiskMap({ model, graph: home, measure, time: clock, others }: RiskMapInputs): RiskMap {
  const [shown] = useParam(streetAirParam);
  const [stretched] = useParam(stretchParam);
  const [aqiScale] = useParam(aqiScaleParam);
  const viewport = useViewport();
  const graph = useStreetsInSight(shown && model ? home : undefined);

  // A playing clock waits for the last answer. Asking at every tick would cancel every answer.
  const [time, ask] = useState(clock);
  const job = useJob(airWorker, 'streetLevels', model && graph && { model, graph, time, measure, aqiScale }, {
    keepAcross: ['time', 'model'],
  });
  if (!job.running && time !== clock) ask(clock);
  const { data: strokes } = useJob(
    airWorker,
    'streetStrokes',
    graph && viewport && { graph, sight: sightOf(viewport) },
    { keepAcross: ['sight'] },
  );

  const { data: values, asOf } = job;
  const streets = useMemo(
    () =>
      graph && strokes && values
        ? { asked: { graph, measure, aqiScale, ...asOf } as RiskQuestion, strokes, values }
        : undefined,
    [graph, strokes, values, measure, aqiScale, asOf],
  );
  const scale = useMemo(() => {
    if (!stretched) return AIR_SCALES[measure];
    const parts = [
      Float32Array.from(streets?.strokes.edge ?? [], (edge) => streets!.values[edge]),
      others ?? [],
    ];
    const ends = parts.filter(({ length }) => length).flatMap(typicalDomain);
    return ends.length ? airScale([Math.min(...ends), Math.max(...ends)]) : AIR_SCALES[measure];
  }, [stretched, measure, streets, others]);
  return { measure, scale, possible: Boolean(model && home), shown, job, streets };
}
