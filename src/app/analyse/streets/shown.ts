import { boundsOfLine, widen } from '../../../core/geo';
import type { ColumnName } from '../../../figures/column-name';
import type { SegmentMap } from '../../../segments';
import { fitMap } from '../../map/camera';
import { choiceParam, textParam } from '../../state/param-kinds';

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
