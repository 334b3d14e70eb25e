export { routeName, stationName } from '../../figures/names';
