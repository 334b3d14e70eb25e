import { quantile, sort } from 'd3';
import type { Progress } from '../core/progress';
import { campaignOf, type Campaign, type SegmentEstimate, type SegmentRequest } from './campaign';
import { certaintyByPasses, checkOnHeldOut, type CertaintyStep, type HeldOutCheck } from './certainty';
import { findHotSpots, type HotSpot } from './hot-spots/hot-spots';
import { highestPlaces, rankStreets, type RankedStreet } from './ranking';
import type { Occasions } from './visits';

/** The street map of one column. It is plain data. */
export interface SegmentMap {
  /** Empty where no reading could be placed. */
  segments: SegmentEstimate[];
  /** There were no streets under the traces, so the segments are squares. */
  cells: boolean;
  /** What the excess is over, and its usual level. */
  background: { source: 'stations' | 'own'; level: number };
  /** What counted as independent evidence, and how many there were. */
  occasions: Omit<Occasions, 'of'>;
  days: number;
  /** How many of the occasions passed the well-covered places: the 90th percentile over segments. */
  repeats: number;
  streets: RankedStreet[];
  /** The streets where one more visit would add most, first. */
  needed: RankedStreet[];
  /** Where there is no ranked street and no hot spot, the highest few places in their stead, as indices into `segments`. */
  highest: number[];
  hotSpots: HotSpot[];
  certainty: CertaintyStep[];
  /** Undefined where there are too few visits to halve. */
  check?: HeldOutCheck;
}

const NO_MAP: SegmentMap = {
  segments: [],
  cells: false,
  background: { source: 'own', level: NaN },
  occasions: { unit: 'day', count: 0 },
  days: 0,
  repeats: 0,
  streets: [],
  needed: [],
  highest: [],
  hotSpots: [],
  certainty: [],
};

/** The segments alone, for those who need no ranking, hot spots or checks. */
export function estimateSegments(
  request: SegmentRequest,
  progress?: Progress,
): Pick<SegmentMap, 'segments' | 'background'> {
  const campaign = campaignOf(request, progress);
  return campaign ? { segments: campaign.segments, background: backgroundOf(campaign) } : NO_MAP;
}

const backgroundOf = ({ district, background }: Campaign): SegmentMap['background'] => ({
  source: district ? 'stations' : 'own',
  level: background,
});

export function mapSegments(request: SegmentRequest, progress?: Progress): SegmentMap {
  const campaign = campaignOf(request, progress);
  if (!campaign) return NO_MAP;
  const { segments, occasions, passes } = campaign;
  const [streets, hotSpots] = [rankStreets(campaign), findHotSpots(campaign)];
  return {
    segments,
    cells: segments[0].kind === 'cell',
    background: backgroundOf(campaign),
    occasions: { unit: occasions.unit, count: occasions.count },
    days: new Set(passes.map(({ day }) => day)).size,
    repeats: Math.floor(quantile(segments, 0.9, ({ visits }) => visits)!),
    streets,
    needed: sort(
      streets.filter(({ gain }) => gain > 0),
      ({ gain }) => -gain,
    ),
    highest: streets.length || hotSpots.length ? [] : highestPlaces(segments),
    hotSpots,
    certainty: certaintyByPasses(campaign),
    check: checkOnHeldOut(campaign),
  };
}
