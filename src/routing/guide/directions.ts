import { greatest, sum } from 'd3';
import type { LonLat } from '../../core/geo';
import type { Note, Words } from '../../core/messages';
import { ROAD_CLASSES } from '../../core/streets';
import { EDGE, edgeLine, pointAlong, type MapPlace, type StreetGraph } from '../../streets';
import { arcOf, metresOf, type PathLeg } from '../search/leg';
import { phrase, type Step, type Turn } from './phrase';
import { DIRECTIONS } from './text';

export interface Direction {
  turn: Turn;
  words: Note;
  metres: number;
  at: LonLat;
}

/** A heading is taken over this length, and a shorter street is only a jog in the one before it. */
const GLANCE_METRES = 20;
/** Going straight on to a street shorter than this needs no mention. */
const MENTION_METRES = 60;
const COMPASS = ['north', 'northEast', 'east', 'southEast', 'south', 'southWest', 'west', 'northWest'];

/** The point reached by going some way from the start of a leg, forwards (1) or backwards (−1). */
function pointFrom(
  graph: StreetGraph,
  legs: readonly PathLeg[],
  index: number,
  way: 1 | -1,
): [number, number] {
  let left = GLANCE_METRES;
  let at = way === 1 ? index : index - 1;
  for (; legs[at + way] && metresOf(graph, legs[at]) < left; at += way) left -= metresOf(graph, legs[at]);
  const { edge, from, to } = legs[at];
  const part = Math.min(1, left / metresOf(graph, legs[at]));
  return pointAlong(graph.shapes, edge, from + (way === 1 ? part : 1 - part) * (to - from));
}

/** In degrees clockwise from north, on leaving (1) or reaching (−1) the start of a leg. */
function headingAt(graph: StreetGraph, legs: readonly PathLeg[], index: number, way: 1 | -1): number {
  const [x, y] = pointAlong(graph.shapes, legs[index].edge, legs[index].from);
  const [farX, farY] = pointFrom(graph, legs, index, way);
  return (Math.atan2(way * (farX - x), way * (farY - y)) * 180) / Math.PI;
}

function turnOf(degrees: number): Turn {
  const angle = ((degrees + 540) % 360) - 180;
  if (Math.abs(angle) < 30) return 'straight';
  if (Math.abs(angle) > 155) return 'back';
  if (Math.abs(angle) < 55) return angle < 0 ? 'bearLeft' : 'bearRight';
  return angle < 0 ? 'left' : 'right';
}

function streetWords({ edges, names }: StreetGraph, edge: number): Words {
  if (edges.name[edge]) return names[edges.name[edge]];
  const flags = edges.flags[edge];
  const kind = flags & EDGE.bridge ? 'bridge' : flags & EDGE.tunnel ? 'tunnel' : undefined;
  return DIRECTIONS[
    ROAD_CLASSES[edges.roadClass[edge]] === 'steps' ? 'steps' : (kind ?? unnamed(edges.roadClass[edge]))
  ];
}

function unnamed(roadClass: number): 'path' | 'sideStreet' | 'road' {
  if (ROAD_CLASSES[roadClass] === 'path') return 'path';
  return roadClass >= ROAD_CLASSES.indexOf('minor') ? 'sideStreet' : 'road';
}

/** The legs at which a traveller has something to do: a turn at a junction, or a new street. */
function cutsOf(graph: StreetGraph, legs: readonly PathLeg[]): number[] {
  const { edges, adjacency } = graph;
  return legs.flatMap((leg, i) => {
    if (i === 0) return i;
    if (streetWords(graph, leg.edge) !== streetWords(graph, legs[i - 1].edge)) return i;
    // At a via point she goes on along the same edge, or turns back on it.
    if (leg.edge === legs[i - 1].edge) return arcOf(leg) === arcOf(legs[i - 1]) ? [] : i;
    const node = leg.to > leg.from ? edges.from[leg.edge] : edges.to[leg.edge];
    const junction = adjacency.start[node + 1] - adjacency.start[node] > 2;
    const turn = turnOf(headingAt(graph, legs, i, 1) - headingAt(graph, legs, i, -1));
    return junction && turn !== 'straight' ? i : [];
  });
}

function stepsOf(graph: StreetGraph, legs: readonly PathLeg[]): Step[] {
  const cuts = cutsOf(graph, legs);
  const steps: Step[] = [];
  let heading = 0;
  let unsaid = 0;
  cuts.forEach((cut, i) => {
    const own = legs.slice(cut, cuts[i + 1]);
    const metres = sum(own, (leg) => metresOf(graph, leg));
    const { edge } = greatest(own, (leg) => metresOf(graph, leg)) ?? own[0];
    const street = streetWords(graph, edge);
    const last = steps.at(-1);
    const more = i + 1 < cuts.length;
    if (metres < GLANCE_METRES && (last || more)) {
      if (last) last.metres += metres;
      else unsaid += metres;
      return;
    }
    const leaving = headingAt(graph, legs, cut, 1);
    const turn = last ? turnOf(leaving - heading) : 'start';
    if (more) heading = headingAt(graph, legs, cuts[i + 1], -1);
    if (last && turn === 'straight' && (street.ja === last.street.ja || metres < MENTION_METRES)) {
      last.metres += metres;
      return;
    }
    const compass = COMPASS[Math.round((leaving + 360) / 45) % 8];
    const [at] = edgeLine(graph, own[0].edge, own[0].from, own[0].to);
    steps.push({
      turn,
      compass,
      street,
      named: graph.edges.name[edge] > 0,
      at,
      metres: metres + (last ? 0 : unsaid),
    });
  });
  return steps;
}

/** `places` are those beside the route, which mark its corners. */
export function directionsOf(
  graph: StreetGraph,
  legs: readonly PathLeg[],
  places: readonly MapPlace[] = [],
): Direction[] {
  const steps = stepsOf(graph, legs);
  const words = phrase(steps, places);
  return steps.map(({ turn, metres, at }, i) => ({ turn, metres, at, words: words[i] }));
}
