import type { ReactNode } from 'react';
import type { StudySummary } from '../../measurements';
import { useFitMap } from '../map/camera';
import { Outline } from '../readings/outline';
import { useLanguage, useText } from '../state/preferences';
import { Stats } from '../ui/content';
import { LOCALES, useFormat } from '../ui/format';
import { dataText as text } from './text';

/** The days that the readings span, in their own zone, which need not be the open study's. */
export function usePeriod(zone: string | undefined, summary: StudySummary | undefined): string {
  const language = useLanguage();
  if (!summary?.period) return '';
  const format = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'medium', timeZone: zone });
  return format.formatRange(...summary.period);
}

/** How much there is, and on the map where it is. */
export function Overview({ summary }: { summary?: StudySummary }): ReactNode {
  const t = useText();
  const format = useFormat();
  useFitMap(summary?.bounds);
  const stats = Object.entries(summary?.counts ?? {}).map(([name, count]) => ({
    label: t(text[name as keyof StudySummary['counts']]),
    count,
  }));
  return (
    <>
      <Stats
        stats={stats
          .filter(({ count }) => count)
          .map(({ label, count }) => ({ label, value: format.number(count) }))}
      />
      <Outline sites={summary?.sites ?? []} fixes={summary?.fixes} />
    </>
  );
}
