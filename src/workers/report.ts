import { writeReport } from '../report';
import { serve } from './serve';

const jobs = { report: writeReport };

export type ReportJobs = typeof jobs;

serve(jobs);
