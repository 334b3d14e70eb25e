import { groups, max, sort } from 'd3';
import { rounded, type Cell } from '../core/csv';
import type { FeatureTable } from '../core/feature-table';
import { say, type Language } from '../core/messages';
import { amountCell } from '../core/precision';
import type { Excess, SegmentEstimate } from './campaign';
import type { Segment } from './segment';
import type { SegmentMap } from './segment-map';
import { placeName } from './words';

const excessHeader = (column: string): string[] =>
  ['', '_excess', '_excess_low', '_excess_high'].map((ending) => column + ending);

const excessCells = (row?: Excess & { value: number }): Cell[] =>
  [row?.value, row?.excess, row?.low, row?.high].map((amount) =>
    Number.isFinite(amount) ? amountCell(amount!) : undefined,
  );

function geometryOf(members: readonly Segment[]): FeatureTable['geometries'][number] {
  const lines = members.map(({ line }) => line);
  return members[0].kind === 'cell'
    ? { type: 'MultiPolygon', coordinates: lines.map((ring) => [ring]) }
    : { type: 'MultiLineString', coordinates: lines };
}

/** A row for each segment, with the columns of each map side by side. The maps are of the same traces and streets. */
export function segmentTable(
  maps: Record<string, { segments: SegmentEstimate[] }>,
  language: Language,
): FeatureTable {
  const columns = Object.keys(maps);
  const all = columns.flatMap((column) => maps[column].segments.map((segment) => ({ column, segment })));
  const places = sort(
    groups(all, ({ segment }) => segment.id),
    ([id]) => id,
  ).map(([, found]) => found);
  return {
    header: [
      'segment',
      'name',
      'near',
      'kind',
      'lat',
      'lon',
      'metres',
      'passes',
      'days',
      ...columns.flatMap(excessHeader),
    ],
    rows: places.map((found) => {
      const { id, name, near, kind, roadClass, lat, lon, metres } = found[0].segment;
      return [
        id + 1,
        name?.[language] ?? '',
        near?.[language] ?? '',
        roadClass ?? kind,
        rounded(lat, 6),
        rounded(lon, 6),
        Math.round(metres),
        max(found, ({ segment }) => segment.passes),
        max(found, ({ segment }) => segment.days),
        ...columns.flatMap((column) => excessCells(found.find((one) => one.column === column)?.segment)),
      ];
    }),
    geometries: places.map(
      ([
        {
          segment: { kind, line },
        },
      ]) =>
        kind === 'cell'
          ? { type: 'Polygon', coordinates: [line] }
          : { type: 'LineString', coordinates: line },
    ),
  };
}

export function streetTable(
  { streets, segments }: SegmentMap,
  column: string,
  language: Language,
): FeatureTable {
  return {
    header: ['rank', 'name', 'metres', 'passes', 'days', ...excessHeader(column), 'gain_from_another_visit'],
    rows: streets.map((street, index) => [
      street.thin ? undefined : index + 1,
      street.name[language],
      Math.round(street.metres),
      street.passes,
      street.days,
      ...excessCells(street),
      rounded(street.gain, 4),
    ]),
    geometries: streets.map((street) => geometryOf(street.segments.map((index) => segments[index]))),
  };
}

export function hotSpotTable(
  { hotSpots, segments, occasions }: SegmentMap,
  column: string,
  language: Language,
): FeatureTable {
  const visits = `${occasions.unit}s`;
  return {
    header: [
      'rank',
      'place',
      'lat',
      'lon',
      `${column}_excess`,
      'passes',
      'worse_passes',
      'counted_in',
      `${column}_excess_peak`,
      'metres',
    ],
    rows: hotSpots.map((spot, index) => [
      index + 1,
      say(placeName(spot), language),
      rounded(spot.lat, 5),
      rounded(spot.lon, 5),
      amountCell(spot.excess),
      spot.visits,
      spot.worseVisits,
      visits,
      amountCell(spot.peak),
      Math.round(spot.metres),
    ]),
    geometries: hotSpots.map((spot) => geometryOf(spot.segments.map((index) => segments[index]))),
  };
}

export function certaintyTable({ certainty }: SegmentMap, column: string): Omit<FeatureTable, 'geometries'> {
  return {
    header: ['passes', 'segments', `${column}_margin`, `${column}_margin_alone`],
    rows: certainty.map((step) => [
      step.passes,
      step.segments,
      amountCell(step.margin),
      amountCell(step.marginAlone),
    ]),
  };
}
