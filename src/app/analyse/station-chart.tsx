import { useMemo, type ReactNode } from 'react';
import { againstStationFigure } from '../../figures/readings/against-station';
import { figureText } from '../../figures/readings/text';
import { Chart } from '../charts/chart';
import { Stats } from '../ui/content';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

/** The personal sensor against its nearest station. */
export function StationChart({ scope: { question, subject } }: { scope: Scope }): ReactNode {
  const { t, format, column } = subject;
  const compared = useAnalysis('againstStation', question);
  const figure = useMemo(() => compared && againstStationFigure(compared, subject), [compared, subject]);

  if (!compared) return null;
  if (!figure) return <p className="soft">{t(text.noStationNear, { label: column.label })}</p>;
  const { personalMean, stationMean, correlation } = compared;
  return (
    <>
      <Stats
        stats={[
          { label: t(figureText.personalSensor), value: format.amount(personalMean), unit: column.unit },
          { label: t(figureText.nearestStation), value: format.amount(stationMean), unit: column.unit },
          { label: t(text.correlation), value: format.number(correlation, 2) },
        ]}
      />
      <Chart {...figure} />
    </>
  );
}
