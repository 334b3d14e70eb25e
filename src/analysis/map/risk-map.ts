import { greatest } from 'd3';
import type { Feature } from 'geojson';
import {
  cautionNotes,
  isLongTermOnly,
  longTermAir,
  reasonNote,
  streetAir,
  streetReasons,
  type AirModel,
  type Estimate,
} from '../../air';
import { aqiColumn, INDEXED, pollutantAqi, type AqiScale } from '../../core/aqi';
import { rounded } from '../../core/csv';
import type { LonLat, Position } from '../../core/geo';
import type { AirMeasure } from '../../core/measures';
import { memoiseLast } from '../../core/memo';
import type { Note, Words } from '../../core/messages';
import type { Pollutant } from '../../core/pollutants';
import { amountCell } from '../../core/precision';
import { ROAD_CLASSES } from '../../core/streets';
import { isoTime } from '../../core/time';
import { edgeContext, edgeLine, nearestEdge, type StreetGraph } from '../../streets';
import { isOpen } from './street-strokes';

const ENDS = ['value', 'low', 'high'] as const;
type Interval = Pick<Estimate, (typeof ENDS)[number]>;

/** One end of the estimates of a pollutant or of the index; undefined for what was not estimated. */
export function estimateOf(
  estimates: Partial<Record<Pollutant, Interval>>,
  measure: AirMeasure,
  scale: AqiScale,
  end: keyof Interval = 'value',
): Float32Array | undefined {
  if (measure !== 'aqi') return estimates[measure]?.[end];
  if (!INDEXED.some((pollutant) => estimates[pollutant])) return undefined;
  return aqiColumn(Object.fromEntries(INDEXED.map((name) => [name, estimates[name]?.[end]])), scale);
}

export interface RiskQuestion {
  model: AirModel;
  graph: StreetGraph;
  time: number;
  measure: AirMeasure;
  aqiScale: AqiScale;
}

/** One stretch of street, its air with the 90% interval, and why it is so. */
export interface StreetReading {
  name?: Words;
  line: LonLat[];
  value: number;
  low: number;
  high: number;
  reasons: Note[];
  /** Why the whole hour's estimates may be off. */
  cautions: Note[];
}

export interface RiskMapper {
  /** A value for each edge of the graph; undefined where the model does not know the measure. */
  streetLevels: (asked: RiskQuestion) => Float32Array | undefined;
  /** Null where there is no street. */
  streetReading: (asked: RiskQuestion & { at: Position }) => StreetReading | null;
  /** Every street with every pollutant. */
  streetFeatures: (asked: RiskQuestion) => Iterable<Feature>;
}

const REACH_METRES = 30;

/** The air of every street at one time. It keeps the latest, which a tap and an export then read. */
export function createRiskMapper(): RiskMapper {
  const usualAir = memoiseLast((model: AirModel, graph: StreetGraph) =>
    longTermAir(model, edgeContext(graph)),
  );
  const airAt = memoiseLast((model: AirModel, graph: StreetGraph, time: number) => {
    const hourly = streetAir(model, { time, ...edgeContext(graph) });
    const estimates: Partial<Record<Pollutant, Interval>> = { ...hourly.estimates };
    // A survey vouches for the interval of a long-term mean, and for no hour's.
    for (const name of model.pollutants)
      if (isLongTermOnly(model, [name])) estimates[name] = usualAir(model, graph)[name];
    return { estimates, cautions: hourly.cautions };
  });
  return {
    streetLevels: ({ model, graph, time, measure, aqiScale }) =>
      estimateOf(airAt(model, graph, time).estimates, measure, aqiScale),
    streetReading: ({ model, graph, time, measure, aqiScale, at }) => {
      const edge = nearestEdge(graph, at, REACH_METRES, (near) => isOpen(graph, near));
      const { estimates, cautions } = airAt(model, graph, time);
      const indexOf = (name: Pollutant): number =>
        pollutantAqi(name, estimates[name]?.value[edge] ?? NaN, aqiScale);
      const pollutant = measure === 'aqi' ? greatest(INDEXED, indexOf) : measure;
      if (edge < 0 || !pollutant || !estimates[pollutant]) return null;
      const [value, low, high] = ENDS.map((end) => estimateOf(estimates, measure, aqiScale, end)![edge]);
      return {
        name: graph.edges.name[edge] ? graph.names[graph.edges.name[edge]] : undefined,
        line: edgeLine(graph, edge),
        value,
        low,
        high,
        reasons: streetReasons(model, edgeContext(graph), edge, pollutant).map(reasonNote),
        cautions: cautionNotes([cautions]),
      };
    },
    *streetFeatures({ model, graph, time, measure, aqiScale }) {
      const { edges, names } = graph;
      const { estimates } = airAt(model, graph, time);
      const columns = [...new Set([...model.pollutants, measure])].flatMap((name) =>
        ENDS.map((end) => ({
          heading: end === 'value' ? name : `${name}_${end}`,
          values: estimateOf(estimates, name, aqiScale, end),
        })),
      );
      const instant = isLongTermOnly(model) ? null : isoTime(time);
      for (let edge = 0; edge < edges.from.length; edge++) {
        if (!isOpen(graph, edge)) continue;
        const name = edges.name[edge] ? names[edges.name[edge]] : undefined;
        const properties: Feature['properties'] = {
          name: name?.en ?? null,
          name_ja: name?.ja ?? null,
          class: ROAD_CLASSES[edges.roadClass[edge]],
          time: instant,
        };
        for (const { heading, values } of columns) properties[heading] = amountCell(values?.[edge] ?? NaN);
        const coordinates = edgeLine(graph, edge).map((point) => point.map((degrees) => rounded(degrees, 6)));
        yield { type: 'Feature', properties, geometry: { type: 'LineString', coordinates } };
      }
    },
  };
}
