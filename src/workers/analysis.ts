import { createAnalyst, tableOf, type Question } from '../analysis';
import { exportRows, type ExportRequest } from '../formats';
import { serve } from './serve';

const { rows, ...figures } = createAnalyst();

const jobs = {
  ...figures,
  export: (asked: Question & ExportRequest) => exportRows(tableOf(asked, asked.source), rows(asked), asked),
};

export type AnalysisJobs = typeof jobs;

serve(jobs);
