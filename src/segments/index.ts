// From traces to a street map: background and excess, map matching, estimates by segment, and hot spots.
export { EXCESS_PARTS, excessPartOf, withExcess } from './background';
export { FEWEST_VISITS, type SegmentEstimate, type SegmentRequest } from './campaign';
export type { HotSpot } from './hot-spots/hot-spots';
export { matchTraces } from './matching/match';
export { medianOfPasses } from './median-of-passes';
export type { RankedStreet } from './ranking';
export type { Matching } from './segment';
export { estimateSegments, mapSegments, type SegmentMap } from './segment-map';
export { stationLevels } from './station-level';
export { certaintyTable, hotSpotTable, segmentTable, streetTable } from './tables';
export { segmentsText } from './text';
export { backgroundNote, checkNote, hotSpotNote, mapNotes, mapVerdict, placeName } from './words';
