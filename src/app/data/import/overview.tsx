import type { ReactNode } from 'react';
import type { StudySummary } from '../../../measurements';
import { useFitMap } from '../../map/camera';
import { Outline } from '../../readings/outline';
import { useText } from '../../state/preferences';
import { Stats } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { dataText as text } from '../text';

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
      <Outline sites={summary?.sites ?? []} fixes={summary?.fixes} surveyed={summary?.surveyed} />
    </>
  );
}
