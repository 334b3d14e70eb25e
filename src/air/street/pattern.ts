import { min } from 'd3';
import { clamp } from '../../core/clamp';
import { METRES_PER_DEGREE } from '../../core/geo';
import { memoiseLast } from '../../core/memo';
import { POLLUTANT_TABLE, type Pollutant } from '../../core/pollutants';
import { mapValues } from '../../core/records';
import type { StreetPoints } from '../../core/streets';
import type { StationNetwork } from '../field/network';
import { latticeUnder, type Lattice } from '../lattice';
import { correctionAt, sillOf, type Corrected } from './correction/apply';
import { factorOf, SHIFT } from './correction/evidence';
import { featuresOf, sitesOf } from './correction/features';
import type { Correction } from './correction/fit';
import { longTermLevels, type Levels } from './long-term-levels';
import { districtAt, likenessToNo2, roadShareAt } from './share';
import { stationDistricts, type Anchors, type Siting } from './siting';

/** How streets differ from what the stations say. Plain data. */
export interface StreetModel {
  /** False for a model that takes only the road share from the map. */
  fitted: boolean;
  anchors: Anchors;
  /** How far the wind shifts a road's plume; 0 where the stations do not show it. */
  drift: number;
  sitings: Partial<Record<Pollutant, Siting>>;
  /** From surveys and walks. */
  corrections: Partial<Record<Pollutant, Correction>>;
}

/** The parts of a fitted model that streets are described by. */
export interface StreetsFitted {
  network: StationNetwork;
  street: StreetModel;
}

export interface PollutantPattern {
  /** At the nodes of the lattice. */
  levels: Levels;
  /** The long-term mean by the stations and the map alone. */
  expected: Float32Array;
  /** How many times the stations' own districts this one's air is. */
  district: Float32Array;
  /** How many times `expected` the surveys and walks make it. */
  measured: Float32Array;
  /** The standard deviation of what is not known of the street, as a share of its air. */
  spread: Float32Array;
  /** From 0 to 1: how much of that the measurements have removed. */
  familiarity: Float32Array;
}

/** How some places differ from the stations in the long term. */
export interface Pattern {
  lattice: Lattice;
  /** 0 at the network's general stations and 1 at its roadside ones; NaN where unknown. */
  share: Float32Array;
  pollutants: Partial<Record<Pollutant, PollutantPattern>>;
}

/** With less familiarity than this, no measurement vouches for a place. */
const FAMILIAR = 0.01;

/** What the map misses: a share of NO₂'s level, and of the roadside excess on a quiet street and on a main road. */
const [LEVEL_MISS, QUIET_MISS, ROAD_MISS] = [0.12, 0.3, 0.65];

/** A district differs from the stations' by no more than this in the logarithm, which is what the cities showed. */
const MOST_DISTRICT = 0.6;

/** A main road's ozone falls by this much for each ppb of NO₂ that it adds. */
const { no2: NO2, o3: O3 } = POLLUTANT_TABLE;
const TITRATION = (O3.trafficShare * O3.typical) / (NO2.trafficShare * NO2.typical);

function latticeFor({ frame, pollutants }: StationNetwork, points: StreetPoints): Lattice {
  const metres = clamp(min(Object.values(pollutants), ({ field }) => field.spacing)! / 4, 400, 1000);
  return latticeUnder(points, [metres / frame.plane.metresPerLon, metres / METRES_PER_DEGREE]);
}

/** `denser` is each place's district over the stations'. A place of which nothing is said is away from main roads. */
function fromMap(
  levels: Levels,
  { lattice, share }: Omit<Pattern, 'pollutants'>,
  denser: Float32Array,
  likeness: number,
): PollutantPattern {
  const [general, excess] = [lattice.read(levels.general), lattice.read(levels.excess)];
  const [expected, district, spread, familiarity] = [0, 1, 2, 3].map(() => new Float32Array(share.length));
  for (let row = 0; row < share.length; row++) {
    const level = Math.max(general[row] / 10, general[row] + (share[row] || 0) * excess[row]);
    const busy = Number.isNaN(share[row]) ? 1 : Math.max(0, share[row]);
    const miss =
      (excess[row] * (QUIET_MISS + (ROAD_MISS - QUIET_MISS) * busy)) / Math.max(level, general[row]);
    district[row] = Math.exp(likeness * clamp(denser[row] || 0, -MOST_DISTRICT, MOST_DISTRICT));
    expected[row] = level * district[row];
    spread[row] = Math.sqrt((LEVEL_MISS * likeness) ** 2 + miss * miss);
  }
  return {
    levels,
    expected,
    district,
    measured: new Float32Array(share.length).fill(1),
    spread,
    familiarity,
  };
}

function correct(own: PollutantPattern, correction: Correction, { surprise, variance }: Corrected): void {
  const sill = sillOf(correction);
  for (let row = 0; row < surprise.length; row++) {
    // The mean of a log-normal, scaled so that it is 1 where nothing has been learnt.
    own.measured[row] = Math.max(0.05, factorOf(surprise[row] + (variance[row] - sill) / 2));
    own.spread[row] = (1 + SHIFT / own.measured[row]) * Math.sqrt(Math.expm1(variance[row]));
    const known = (sill - variance[row]) / (sill - correction.nugget);
    own.familiarity[row] = known < FAMILIAR ? 0 : known;
  }
}

/** Ozone that nobody measured on the streets loses what the measured NO₂ gains. */
function titrate(ozone: PollutantPattern, { measured, expected }: PollutantPattern): void {
  for (let row = 0; row < measured.length; row++)
    ozone.measured[row] = Math.max(
      0.1,
      1 + (TITRATION * (measured[row] - 1) * expected[row]) / ozone.expected[row],
    );
}

/** `roadside` is what the places say of themselves, which comes before what the streets say. */
export function patternOf(
  { network, street }: StreetsFitted,
  points: StreetPoints,
  roadside?: Float32Array,
): Pattern {
  const [{ streets }, { plane }, [general, busy]] = [points, network.frame, street.anchors];
  const share = new Float32Array(points.lat.length);
  for (let row = 0; row < share.length; row++)
    share[row] =
      roadside && roadside[row] >= 0
        ? roadside[row]
        : (roadShareAt(streets, row) - general) / (busy - general);
  const lattice = latticeFor(network, points);
  const described = memoiseLast(() => [sitesOf(plane, points), featuresOf(streets)] as const);
  const pollutants = mapValues(longTermLevels(network, lattice), (levels, pollutant) => {
    const denser = lattice.read(stationDistricts(street.sitings[pollutant] ?? [], plane, lattice));
    for (let row = 0; row < share.length; row++) denser[row] = districtAt(streets, row) - denser[row];
    const [own, correction] = [
      fromMap(levels, { lattice, share }, denser, likenessToNo2(pollutant)),
      street.corrections[pollutant],
    ];
    if (correction) correct(own, correction, correctionAt(correction, ...described()));
    return own;
  });
  if (pollutants.o3 && street.corrections.no2 && !street.corrections.o3)
    titrate(pollutants.o3, pollutants.no2);
  return { lattice, share, pollutants };
}
