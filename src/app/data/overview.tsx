import type { ReactNode } from 'react';
import type { Observations } from '../../core/readings';
import type { StudySummary } from '../../formats/study/summary';
import { useFitMap } from '../map/camera';
import { Outline } from '../readings/outline';
import { useLanguage, useText } from '../state/preferences';
import { Stats } from '../ui/content';
import { LOCALES, useFormat } from '../ui/format';
import { dataText as text } from './text';

interface OverviewProps {
  observations: Observations;
  summary?: StudySummary;
}

/** The days that the readings span, in their own zone, which need not be the open study's. */
export function usePeriod(zone: string | undefined, summary: StudySummary | undefined): string {
  const language = useLanguage();
  if (!summary?.period) return '';
  const format = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'medium', timeZone: zone });
  return format.formatRange(...summary.period);
}

/** How much there is, and on the map where it is. */
export function Overview({ observations: { stations, traces }, summary }: OverviewProps): ReactNode {
  const t = useText();
  const format = useFormat();
  useFitMap(summary?.bounds);
  const stats = [
    { label: t(text.stations), count: stations.sites.length },
    { label: t(text.stationHours), count: stations.time.length },
    { label: t(text.traces), count: traces.traces.length },
    { label: t(text.traceRows), count: traces.time.length },
  ];
  return (
    <>
      <Stats
        stats={stats
          .filter(({ count }) => count)
          .map(({ label, count }) => ({ label, value: format.number(count) }))}
      />
      <Outline sites={stations.sites} fixes={summary?.fixes} />
    </>
  );
}
