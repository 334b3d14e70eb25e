import * as Plot from '@observablehq/plot';
import { groups, max } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { doseUnit } from '../../../core/pollutants';
import { amountCell } from '../../../core/precision';
import { fromWallClock, isoTime, wallClock } from '../../../core/time';
import { wallClockAxis } from '../../../figures/time-axis';
import { doingOf, intakeOf, type Breath } from '../../../lifelog';
import { Chart, type DrawnPlot } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { Cursor } from '../../charts/cursor';
import { useClock } from '../../state/clock';
import { useLanguage, useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { useFormat } from '../../ui/format';
import { colourOfDoing, useDoingKey } from '../doings';
import { doingText } from '../text';
import type { Story } from '../use-story';
import { dayText as text } from './text';

function ClockCursor({ drawn }: { drawn: DrawnPlot }): ReactNode {
  const { zone } = useStudy();
  const [time, setTime] = useClock();
  return (
    <Cursor
      drawn={drawn}
      at={wallClock(zone)(time)}
      onPick={(wall) => setTime(fromWallClock(Math.round(wall), zone))}
    />
  );
}

export function AirChart({ story: { breaths, pollutant } }: { story: Story }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const palette = usePalette();
  const { zone } = useStudy();
  const plot = useMemo((): Plot.PlotOptions => {
    const clock = wallClock(zone);
    const line = {
      x: ({ time }: Breath) => clock(time),
      y: 'concentration',
      z: ({ episode }: Breath) => episode.start,
    };
    const colour = ({ episode }: Breath): string => colourOfDoing(doingOf(episode), palette);
    return {
      height: 130,
      marginLeft: 28,
      x: wallClockAxis(language),
      y: { grid: true, label: null, ticks: 3, nice: true },
      color: { type: 'identity' },
      marks: [
        Plot.areaY(breaths, { ...line, fill: colour, fillOpacity: 0.35 }),
        Plot.lineY(breaths, { ...line, stroke: colour }),
        Plot.ruleY([0]),
      ],
    };
  }, [breaths, palette, language, zone]);
  return (
    <Chart
      name="day-air"
      title={t(text.airChart)}
      subtitle={t(text.airChartUnit, { pollutant: AIR_LABELS[pollutant], unit: UNITS[pollutant] })}
      plot={plot}
      keyItems={useDoingKey()}
      overlay={(drawn) => <ClockCursor drawn={drawn} />}
      table={() => ({
        header: ['time', 'doing', pollutant, 'measured'],
        rows: breaths.map(({ time, episode, concentration, measured }) => [
          isoTime(time),
          doingOf(episode),
          amountCell(concentration),
          measured,
        ]),
      })}
    />
  );
}

export function DoseChart({ story: { breaths, pollutant } }: { story: Story }): ReactNode {
  const t = useText();
  const format = useFormat();
  const palette = usePalette();
  const parts = useMemo(
    () =>
      groups(breaths, ({ episode }) => doingOf(episode))
        .map(([doing, own]) => ({ doing, ...intakeOf(own) }))
        .filter(({ dose }) => dose >= 0)
        .sort((a, b) => b.dose - a.dose),
    [breaths],
  );
  const plot = useMemo((): Plot.PlotOptions => {
    type Part = (typeof parts)[number];
    const y = ({ doing, outdoorEstimate }: Part): string =>
      t(doingText[doing]) + (outdoorEstimate ? ' *' : '');
    const label = ({ dose, knownMinutes }: Part): string =>
      `${format.amount(dose)} · ${format.duration(knownMinutes)}`;
    return {
      height: 24 * parts.length + 4,
      marginLeft: 128,
      marginRight: 124,
      marginTop: 2,
      marginBottom: 2,
      x: { axis: null, domain: [0, max(parts, (part) => part.dose) || 1] },
      y: { label: null, domain: parts.map(y), tickSize: 0 },
      color: { type: 'identity' },
      marks: [
        Plot.barX(parts, {
          x: 'dose',
          y,
          fill: ({ doing }: Part) => colourOfDoing(doing, palette),
          insetTop: 3,
          insetBottom: 3,
        }),
        Plot.text(parts, { x: 'dose', y, text: label, textAnchor: 'start', dx: 5, fill: palette.ink }),
      ],
    };
  }, [parts, palette, t, format]);
  const starred = parts.some((part) => part.outdoorEstimate) ? ` · ${t(text.starred)}` : '';
  return (
    <Chart
      name="day-dose"
      title={t(text.doseChart)}
      subtitle={
        t(text.doseChartUnit, { pollutant: AIR_LABELS[pollutant], unit: doseUnit(pollutant) }) + starred
      }
      plot={plot}
      table={() => ({
        header: ['doing', 'minutes', pollutant, `${pollutant}_dose`, 'outdoor_estimate'],
        rows: parts.map((part) => [
          part.doing,
          part.minutes,
          amountCell(part.concentration),
          amountCell(part.dose),
          part.outdoorEstimate,
        ]),
      })}
    />
  );
}
