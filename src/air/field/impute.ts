// Imputation and winsorising of station readings, against leave-one-out kriging.
import { weightsWithout, type KrigingWeights } from '../../learn/kriging/weights';
import { decayedSums, type Band } from './bands';
import type { StationGrid } from './grid';
import type { Neighbourhood } from './neighbourhood';

/** A reading is trusted up to this many standard deviations from what its neighbours imply. */
const TRUSTED_DEVIATIONS = 2.25;
const SCALE_HOURS = 2;

interface Peers extends KrigingWeights {
  members: Int32Array;
}

function fromPeers({ members, weights }: Peers, values: Float32Array, start: number): number {
  let sum = 0;
  for (let i = 0; i < members.length; i++) sum += weights[i] * values[start + members[i]];
  return sum;
}

/** What its peers imply for every station and hour. Four hours at a time keep the processor's adders busy. */
function allFromPeers(peers: Peers[], values: Float32Array): Float32Array {
  const sites = peers.length;
  const implied = new Float32Array(values.length);
  let start = 0;
  for (; start + 4 * sites <= values.length; start += 4 * sites) {
    for (let site = 0; site < sites; site++) {
      const { members, weights } = peers[site];
      let first = 0,
        second = 0,
        third = 0,
        fourth = 0;
      for (let i = 0; i < members.length; i++) {
        const cell = start + members[i];
        const weight = weights[i];
        first += weight * values[cell];
        second += weight * values[cell + sites];
        third += weight * values[cell + 2 * sites];
        fourth += weight * values[cell + 3 * sites];
      }
      implied[start + site] = first;
      implied[start + site + sites] = second;
      implied[start + site + 2 * sites] = third;
      implied[start + site + 3 * sites] = fourth;
    }
  }
  for (; start < values.length; start += sites) {
    peers.forEach((own, site) => (implied[start + site] = fromPeers(own, values, start)));
  }
  return implied;
}

function impute({ values, support }: Band, peers: Peers[]): void {
  const own = values.slice();
  // The second round lets stations that are missing together inform each other.
  for (let round = 0; round < 2; round++) {
    for (let cell = 0; cell < values.length; cell++) {
      if (support[cell] === 1) continue;
      const site = cell % peers.length;
      const implied = fromPeers(peers[site], values, cell - site);
      values[cell] = implied + support[cell] * (own[cell] - implied);
    }
  }
}

/** Turns what peers imply into each reading's surprise, and adds up each hour's in standard units. */
function tallySurprises(
  { values, support }: Band,
  implied: Float32Array,
  variances: Float64Array,
  [squares, counts]: Float32Array[],
): void {
  for (let slot = 0, cell = 0; slot < squares.length; slot++) {
    let hourSquares = 0;
    let count = 0;
    for (let site = 0; site < variances.length; site++, cell++) {
      const surprise = (implied[cell] = support[cell] < 1 ? 0 : Math.fround(values[cell] - implied[cell]));
      hourSquares = Math.fround(hourSquares + (surprise * surprise) / variances[site]);
      count += Math.floor(support[cell]);
    }
    squares[slot] = hourSquares;
    counts[slot] = count;
  }
}

function drawIn(
  values: Float32Array,
  surprises: Float32Array,
  deviations: Float64Array,
  [squares, counts]: Float32Array[],
): void {
  for (let slot = 0, cell = 0; slot < squares.length; slot++) {
    const trusted = TRUSTED_DEVIATIONS * Math.sqrt(squares[slot] / counts[slot]);
    for (let site = 0; site < deviations.length; site++, cell++) {
      const beyond = Math.abs(surprises[cell]) - trusted * deviations[site];
      if (beyond > 0) values[cell] -= Math.sign(surprises[cell]) * beyond;
    }
  }
}

function winsorise(band: Band, peers: Peers[], hours: Int32Array): void {
  const surprises = allFromPeers(peers, band.values);
  const variances = Float64Array.from(peers, ({ variance }) => variance);
  const hourly = [new Float32Array(hours.length), new Float32Array(hours.length)];
  tallySurprises(band, surprises, variances, hourly);
  const recent = hourly.map((sums) => decayedSums(sums, hours, SCALE_HOURS));
  drawIn(band.values, surprises, variances.map(Math.sqrt), recent);
}

/** Fills each station's gaps from its neighbours, and draws its spikes towards them, in place. */
export function imputeAndWinsorise(
  grid: StationGrid,
  bands: Band[],
  around: (x: number, y: number) => Neighbourhood,
): void {
  if (grid.ids.length < 2) return;
  const peersBySite = grid.ids.map((_, site) => {
    const { members, krigings } = around(grid.x[site], grid.y[site]);
    // Among more stations at one position than a neighbourhood holds, another stands in for this one.
    const own = Math.max(0, members.indexOf(site));
    const indices = new Int32Array(members);
    return krigings.map((kriging): Peers => {
      const { weights, variance } = weightsWithout(kriging, own);
      return { members: indices, weights, variance };
    });
  });
  bands.forEach((band, index) => {
    const peers = peersBySite.map((own) => own[index]);
    impute(band, peers);
    winsorise(band, peers, grid.hours);
  });
}
