import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Study } from '../../core/study';
import { holdsRemoved } from '../../measurements';
import { toastFailure } from '../ui/toast';
import { exportStudy, studyToExport } from './files';

const ExportQuestion = lazy(() => import('./export-question'));

/** Exports a study, asking first if it holds readings that were removed. The caller renders `question`. */
export function useExport(): { start: (id: string) => void; question: ReactNode } {
  const [asking, setAsking] = useState<Study>();
  const start = async (id: string): Promise<void> => {
    const study = await studyToExport(id);
    if (holdsRemoved(study)) setAsking(study);
    else await exportStudy(study);
  };
  return {
    start: (id) => void start(id).catch(toastFailure),
    question: (
      <Suspense>{asking && <ExportQuestion study={asking} onClose={() => setAsking(undefined)} />}</Suspense>
    ),
  };
}
