import { boundsOfLine, widen } from '../../../core/geo';
import type { SegmentMap } from '../../../segments';
import { fitMap } from '../../map/camera';
import type { ColumnName } from '../../readings/use-columns';
import { choiceParam, textParam } from '../../state/param-kinds';
import type { Format } from '../../ui/format';

export const shadeParam = choiceParam('shade', ['excess', 'value']);
export const poolParam = choiceParam('pool', ['streets', 'cells']);
/** By its English name, which every street has. */
export const streetParam = textParam('street');

/** A street map, and what it is of. */
export interface Shown {
  map: SegmentMap;
  column: ColumnName;
}

const MARGIN_METRES = 150;

export function frameSegments({ segments }: SegmentMap, members: readonly number[]): void {
  fitMap(widen(boundsOfLine(members.flatMap((index) => segments[index].line))!, MARGIN_METRES));
}

/** Writes an excess with its sign. All of one map have the same decimals. */
export function signedAmount(format: Format, { segments }: SegmentMap): (excess: number) => string {
  const size = segments.reduce((most, { excess }) => Math.max(most, Math.abs(excess)), 0);
  return (excess) => {
    const written = format.amount(excess, size / 2);
    return excess > 0 && /[1-9]/.test(written) ? `+${written}` : written;
  };
}
