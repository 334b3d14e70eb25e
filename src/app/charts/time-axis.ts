export { wallClockAxis } from '../../figures/time-axis';
