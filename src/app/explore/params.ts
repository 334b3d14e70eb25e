import { textParam } from '../state/param-kinds';

/** The id of a route, which stays chosen from day to day, or else of a trace. */
export const walkParam = textParam('walk');
export const stationParam = textParam('station');
