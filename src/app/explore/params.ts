import { textParam } from '../state/param-kinds';

/** The id of a route, which stays chosen from day to day, or else of a trace. */
export const walkParam = textParam('walk');
export const stationParam = textParam('station');
/** The column in a station's chart, where it is not the one on the map. */
export const seriesParam = textParam('series');
