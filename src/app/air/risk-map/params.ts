import { flagParam, positionParam } from '../../state/param-kinds';

export const streetAirParam = flagParam('street-air', true);
export const stretchParam = flagParam('stretch');
/** A point on the street that is being read. Unlike an edge's number, it means the same on any map. */
export const readStreetParam = positionParam('read');
