import type { StudySummary } from '../../measurements';
import { useJob, type Job } from '../jobs/use-job';
import { useLanguage } from '../state/preferences';
import { useStudy } from '../state/study';
import { LOCALES } from '../ui/format';
import { importWorker } from './worker';

export function useSummary(): Job<StudySummary> {
  const { stations, traces, surveys } = useStudy();
  return useJob(
    importWorker,
    'summarise',
    { stations, traces, surveys },
    { keepAcross: ['stations', 'traces', 'surveys'] },
  );
}

/** The days that the readings span, in their own zone, which need not be the open study's. */
export function usePeriod(zone: string | undefined, summary?: Pick<StudySummary, 'period'>): string {
  const language = useLanguage();
  if (!summary?.period) return '';
  const format = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'medium', timeZone: zone });
  return format.formatRange(...summary.period);
}
