// The street map as a drawing that needs no map engine, for paper.
import { dot, frame, geo, line, text as textMark, type Markish } from '@observablehq/plot';
import { groups, interpolateNumber, quantile, quantize, sort, tickStep } from 'd3';
import type { Geometry } from 'geojson';
import { clamp } from '../core/clamp';
import {
  boundsOfLine,
  centreOf,
  planeAt,
  toLat,
  toLon,
  toX,
  toY,
  type Bounds,
  type LonLat,
  type Position,
} from '../core/geo';
import { messages } from '../core/messages';
import { ROAD_CLASSES } from '../core/streets';
import {
  FEWEST_VISITS,
  segmentsText,
  segmentTable,
  type SegmentEstimate,
  type SegmentMap,
} from '../segments';
import { edgeIndex, edgeLine, type StreetGraph } from '../streets';
import { withUnit, type ColumnName } from './column-name';
import type { Figure, Look } from './figure';
import { placeLabels, type Point } from './street-labels';
import { drawnLine, segmentScale, signedAmount } from './street-map';

const text = messages('figure.streets', {
  centre: { en: 'North is up. Centre: {lat}, {lon}', ja: '上が北。中心: {lat}, {lon}' },
  small: { en: '{thin} (small squares)', ja: '{thin}: 小さい区画' },
  flags: { en: 'Hot spot, by rank', ja: 'ホットスポット（数字は順位）' },
  letters: { en: 'Highest places', ja: '値の高い場所' },
});

const [MARGIN, LEAST_HEIGHT, MOST_HEIGHT, LEAST_METRES] = [42, 320, 700, 400];
/** A stray fix far away must not shrink the campaign to a dot. */
const STRAY_SHARE = 0.01;
const ROAD_WIDTHS = [3.5, 3, 2.6, 2.2, 1.8, 1.1, 0.5];
const FLAG_OFFSET = { dx: 11, dy: -11 };

interface View {
  height: number;
  bounds: Bounds;
  pixelsPerMetre: number;
  project: (place: LonLat) => Point;
}

function viewOf({ segments, hotSpots }: SegmentMap, width: number): View {
  const usual = [STRAY_SHARE, 1 - STRAY_SHARE].map((share): LonLat => [
    quantile(segments, share, ({ lon }) => lon)!,
    quantile(segments, share, ({ lat }) => lat)!,
  ]);
  const held = boundsOfLine([
    ...usual,
    ...[...hotSpots, ...segments.filter(({ thin }) => !thin)].map(({ lon, lat }): LonLat => [lon, lat]),
  ])!;
  const plane = planeAt(centreOf(held));
  const [across, up] = [2 * toX(plane, held[2]), 2 * toY(plane, held[3])].map((metres) =>
    Math.max(LEAST_METRES, metres),
  );
  const height = Math.round(
    clamp(((width - 2 * MARGIN) * up) / across + 2 * MARGIN, LEAST_HEIGHT, MOST_HEIGHT),
  );
  const scale = Math.min((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / up);
  const [east, north] = [width / 2 / scale, height / 2 / scale];
  const tenths = (pixels: number): number => Math.round(10 * pixels) / 10;
  return {
    height,
    bounds: [toLon(plane, -east), toLat(plane, -north), toLon(plane, east), toLat(plane, north)],
    pixelsPerMetre: scale,
    project: ([lon, lat]) => [
      tenths(width / 2 + scale * toX(plane, lon)),
      tenths(height / 2 - scale * toY(plane, lat)),
    ],
  };
}

/** Side streets are left out where they would be under a few pixels apart. */
function roadMarks(
  graph: StreetGraph,
  { bounds: [west, south, east, north], project, pixelsPerMetre }: View,
  colour: string,
): Markish[] {
  const { plane, edges } = graph;
  const quietest = ROAD_CLASSES.indexOf(
    pixelsPerMetre > 0.25 ? 'service' : pixelsPerMetre > 0.06 ? 'minor' : 'tertiary',
  );
  const inSight = edgeIndex(graph).search(
    toX(plane, west),
    toY(plane, south),
    toX(plane, east),
    toY(plane, north),
    (edge) => edges.roadClass[edge] <= quietest,
  );
  return groups(inSight, (edge) => edges.roadClass[edge]).map(([roadClass, own]) =>
    geo(
      { type: 'MultiLineString', coordinates: own.map((edge) => edgeLine(graph, edge).map(project)) },
      { stroke: colour, strokeWidth: ROAD_WIDTHS[roadClass] },
    ),
  );
}

function scaleMarks({ height, bounds, pixelsPerMetre }: View, { palette, format, t }: Look): Markish[] {
  const metres = tickStep(0, 110 / pixelsPerMetre, 1);
  const [left, right, y] = [14, 14 + metres * pixelsPerMetre, height - 12];
  const [lat, lon] = [centreOf(bounds).lat, centreOf(bounds).lon].map((degrees) => format.number(degrees, 4));
  const words = { fill: palette.ink, stroke: palette.paper, fontSize: 10 };
  return [
    line(
      [
        [left, y - 4],
        [left, y],
        [right, y],
        [right, y - 4],
      ],
      { stroke: palette.ink, strokeWidth: 1.25 },
    ),
    textMark([[(left + right) / 2, y - 8]], { ...words, text: [format.distance(metres)] }),
    textMark([t(text.centre, { lat, lon })], { ...words, frameAnchor: 'bottom-right', dx: -8, dy: -8 }),
  ];
}

/** The hot spots by their ranks, or where there are none, the highest of the unnamed places by letters. */
export function flagsOf({ hotSpots, highest, segments }: SegmentMap): (Position & { label: string })[] {
  if (hotSpots.length) return hotSpots.map(({ lat, lon }, rank) => ({ lat, lon, label: String(rank + 1) }));
  return highest.map((index, rank) => ({
    lat: segments[index].lat,
    lon: segments[index].lon,
    label: String.fromCodePoint(65 + rank),
  }));
}

export function streetPicture(
  map: SegmentMap,
  graph: StreetGraph | undefined,
  column: ColumnName,
  look: Look,
): Figure {
  const { palette, format, language, t } = look;
  const scale = segmentScale(map, 'excess');
  const signed = signedAmount(format, map);
  const [low, high] = scale.domain();
  // What is surest and highest is drawn last.
  const segments = sort(
    map.segments,
    ({ thin }) => Number(!thin),
    ({ excess }) => excess,
  );
  const flagged = flagsOf(map);
  const thinWords = t(segmentsText.thin, { count: FEWEST_VISITS, unit: map.occasions.unit });
  const colours = segments.map(({ excess }) => scale(excess));
  return {
    name: 'street-map',
    title: t(segmentsText.streetMap),
    subtitle: withUnit({ ...column, label: t(segmentsText.excessOf, { label: column.label }) }),
    plot(width) {
      const view = viewOf(map, width);
      const shapeOf = (segment: SegmentEstimate): Geometry => {
        const points = drawnLine(segment).map(view.project);
        return map.cells
          ? { type: 'Polygon', coordinates: [points] }
          : { type: 'LineString', coordinates: points };
      };
      const shapes = segments.map(shapeOf);
      const widths = (more: number): number[] => segments.map(({ thin }) => (thin ? 2 : 4.5) + more);
      const flags = flagged.map(({ lon, lat }) => view.project([lon, lat]));
      const labels = placeLabels(
        map,
        view.project,
        language,
        flags.map(([x, y]) => [x + FLAG_OFFSET.dx, y + FLAG_OFFSET.dy]),
      );
      return {
        height: view.height,
        marginLeft: 0,
        marginRight: 0,
        marginTop: 0,
        marginBottom: 0,
        projection: 'identity',
        clip: true,
        marks: [
          graph && roadMarks(graph, view, palette.rule),
          map.cells
            ? geo(shapes, { fill: colours, stroke: palette.soft, strokeWidth: 0.25 })
            : [
                geo(shapes, { stroke: '#8f8c84', strokeWidth: widths(1) }),
                geo(shapes, { stroke: colours, strokeWidth: widths(0) }),
              ],
          textMark(labels, {
            x: 'x',
            y: 'y',
            text: 'name',
            rotate: 'degrees',
            fontSize: 9.5,
            fill: palette.ink,
            stroke: palette.paper,
          }),
          flags.map(([x, y]) =>
            line(
              [
                [x, y],
                [x + FLAG_OFFSET.dx, y + FLAG_OFFSET.dy],
              ],
              { curve: 'linear', stroke: palette.ink, strokeWidth: 1 },
            ),
          ),
          dot(flags, { ...FLAG_OFFSET, r: 8, fill: palette.ink, stroke: palette.paper }),
          textMark(flags, {
            ...FLAG_OFFSET,
            text: flagged.map(({ label }) => label),
            fill: palette.paper,
            fontWeight: 700,
            fontSize: 10,
          }),
          scaleMarks(view, look),
          frame({ stroke: palette.rule }),
        ],
      };
    },
    keyItems: [
      ...quantize(interpolateNumber(low, high), 5).map((excess) => ({
        label: `${excess === low ? '≤ ' : excess === high ? '≥ ' : ''}${signed(excess)}`,
        colour: scale(excess),
        shape: 'area' as const,
      })),
      ...(flagged.length
        ? [
            {
              label: t(map.hotSpots.length ? text.flags : text.letters),
              colour: palette.ink,
              shape: 'dot' as const,
            },
          ]
        : []),
      ...(segments.some(({ thin }) => thin)
        ? [
            {
              label: map.cells ? t(text.small, { thin: thinWords }) : thinWords,
              colour: '#8f8c84',
              shape: 'dash' as const,
            },
          ]
        : []),
    ],
    table: () => {
      const { header, rows } = segmentTable({ [column.value]: map }, language);
      return { header, rows: [...rows] };
    },
  };
}
