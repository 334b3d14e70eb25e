// A campaign as one HTML file that needs nothing else, to read or to print.
export type { ReportRequest } from './request';
export { writeReport } from './write';
