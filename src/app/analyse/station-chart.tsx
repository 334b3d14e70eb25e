import { dot, line } from '@observablehq/plot';
import { max } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { amountCell } from '../../core/precision';
import { isoTime } from '../../core/time';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { withUnit } from '../readings/use-columns';
import { useText } from '../state/preferences';
import { Stats } from '../ui/content';
import { useFormat } from '../ui/format';
import type { Scope } from './question';
import { analyseText as text } from './text';
import { useAnalysis } from './use-analysis';

const MOST_DOTS = 1500;

/** The personal sensor against its nearest station. */
export function StationChart({ scope: { question, column } }: { scope: Scope }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const compared = useAnalysis('againstStation', question);

  const plot = useMemo(() => {
    if (!compared?.pairs.length) return undefined;
    const stride = Math.ceil(compared.pairs.length / MOST_DOTS);
    const shown = compared.pairs.filter((_, index) => index % stride === 0);
    const top = max(shown, ({ personal, station }) => Math.max(personal, station))!;
    const axis = { domain: [0, top], grid: true, nice: true, ticks: 5, labelArrow: false };
    return {
      height: 270,
      marginTop: 24,
      marginBottom: 36,
      x: { ...axis, label: t(text.nearestStation) },
      y: { ...axis, label: t(text.personalSensor) },
      marks: [
        line(
          [
            [0, 0],
            [top, top],
          ],
          { stroke: palette.soft, strokeDasharray: '3 3', strokeWidth: 1 },
        ),
        dot(shown, { x: 'station', y: 'personal', fill: palette.accent, fillOpacity: 0.4, r: 2.2 }),
      ],
    };
  }, [compared, palette, t]);

  if (!compared) return null;
  if (!plot) return <p className="soft">{t(text.noStationNear, { label: column.label })}</p>;
  const { pairs, personalMean, stationMean, correlation } = compared;
  return (
    <>
      <Stats
        stats={[
          { label: t(text.personalSensor), value: format.amount(personalMean), unit: column.unit },
          { label: t(text.nearestStation), value: format.amount(stationMean), unit: column.unit },
          { label: t(text.correlation), value: format.number(correlation, 2) },
        ]}
      />
      <Chart
        name="against-station"
        title={t(text.againstStation)}
        subtitle={t(text.againstStationIs, { label: withUnit(column) })}
        plot={plot}
        table={() => ({
          header: ['trace', 'hour', 'station', 'personal', 'at_station'],
          rows: pairs.map(({ trace, time, site, personal, station }) => [
            trace,
            isoTime(time),
            question.stations.sites[site].id,
            amountCell(personal),
            amountCell(station),
          ]),
        })}
      />
    </>
  );
}
