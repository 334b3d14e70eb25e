import type { ReactNode } from 'react';
import type { Summary } from '../../analysis';
import { readingsText } from '../readings/text';
import { useText } from '../state/preferences';
import { Stats } from '../ui/content';
import { useFormat } from '../ui/format';
import { analyseText as text } from './text';

export const FIGURES = [
  ['mean', readingsText.mean],
  ['median', text.median],
  ['high', text.high],
  ['peak', readingsText.peak],
] as const;

export function SummaryStats({ summary }: { summary: Summary }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Stats
      stats={FIGURES.map(([figure, label]) => ({
        label: t(label),
        value: format.amount(summary[figure]),
      }))}
    />
  );
}
