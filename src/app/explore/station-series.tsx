import { lineY, ruleY } from '@observablehq/plot';
import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { stationHours } from '../../analysis';
import type { AqiScale } from '../../core/aqi';
import type { AirMeasure } from '../../core/measures';
import { amountCell } from '../../core/precision';
import { DAY, fromWallClock, HOUR, isoTime, startOfDay, wallClock } from '../../core/time';
import { withUnit } from '../../figures/column-name';
import { stationName } from '../../figures/names';
import { wallClockAxis } from '../../figures/time-axis';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { Cursor } from '../charts/cursor';
import { readingsText } from '../readings/text';
import { useColumns } from '../readings/use-columns';
import { useClock } from '../state/clock';
import { setParam, useParam } from '../state/params';
import { useLanguage, useText } from '../state/preferences';
import { setSheet, STOPS, useSheet } from '../state/sheet';
import { useStudy } from '../state/study';
import { IconButton } from '../ui/button';
import { Section } from '../ui/content';
import { Select } from '../ui/fields';
import { useFormat } from '../ui/format';
import { uiText } from '../ui/text';
import { seriesParam, stationParam } from './params';
import { exploreText } from './text';

interface StationSeriesProps {
  site: number;
  measure: AirMeasure;
  aqiScale: AqiScale;
}

const DAYS_EITHER_SIDE = 3;

function close(): void {
  setParam(stationParam, undefined);
  setParam(seriesParam, undefined);
}

/** The station may have been picked far down its list, or on the map with the panel scrolled or lowered. */
function reveal(chart: HTMLElement | null): void {
  if (!chart?.checkVisibility()) return;
  if (useSheet.getState().share < STOPS.half) setSheet('half');
  // The plot takes its height a frame later.
  requestAnimationFrame(() => requestAnimationFrame(() => chart.scrollIntoView({ block: 'nearest' })));
}

/** A station's week round the clock's day, in any column that it measured. */
export function StationSeries({ site, measure, aqiScale }: StationSeriesProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const format = useFormat();
  const palette = usePalette();
  const { stations, zone } = useStudy();
  const [time, setTime] = useClock();
  const [picked, pick] = useParam(seriesParam);
  const [pointedTime, setPointedTime] = useState<number>();
  const columns = useColumns(stations);
  const column =
    columns.find(({ value }) => value === picked) ??
    columns.find(({ value }) => value === measure) ??
    columns[0];
  const dayStart = startOfDay(time, zone);

  const hours = useMemo(() => {
    const week = [-DAYS_EITHER_SIDE, DAYS_EITHER_SIDE + 1].map((days) => dayStart + days * DAY);
    return stationHours(stations, site, week, { column: column.value, scale: aqiScale });
  }, [stations, site, dayStart, column.value, aqiScale]);

  const plot = useMemo(
    () => ({
      height: 160,
      x: wallClockAxis(language),
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        ruleY([0]),
        lineY(hours, {
          x: ({ hour }) => wallClock(zone)(hour + HOUR / 2),
          y: 'value',
          stroke: palette.accent,
        }),
      ],
    }),
    [hours, language, zone, palette],
  );

  const station = stations.sites[site];
  const marked = pointedTime ?? time;
  const markedValue = hours.findLast(({ hour }) => hour <= marked)?.value ?? NaN;
  return (
    <div className="station-series" ref={reveal}>
      <Section
        title={t(stationName(station))}
        actions={<IconButton icon={X} label={t(uiText.close)} onClick={close} />}
      >
        <Select
          hideLabel
          label={t(readingsText.column)}
          value={column.value}
          onChange={(value) => pick(value === measure ? undefined : value)}
          options={columns}
        />
        {hours.some(({ value }) => !Number.isNaN(value)) ? (
          <Chart
            name={`station-${station.id}`}
            title={withUnit(column)}
            subtitle={`${t(readingsText[station.kind])} ${station.id} · ${t(exploreText.hourly)}`}
            plot={plot}
            table={() => ({
              header: ['time', column.value],
              rows: hours.map(({ hour, value }) => [isoTime(hour), amountCell(value)]),
            })}
            overlay={(drawn) => (
              <Cursor
                drawn={drawn}
                at={wallClock(zone)(marked)}
                label={`${format.dateTime(marked)} · ${column.value === 'aqi' ? format.level('aqi', markedValue) : format.amount(markedValue)}`}
                onHover={(wall) => setPointedTime(wall && fromWallClock(wall, zone))}
                onPick={(wall) => setTime(fromWallClock(Math.floor(wall / HOUR) * HOUR, zone))}
              />
            )}
          />
        ) : (
          <p className="soft">{t(exploreText.notMeasured, { label: column.label })}</p>
        )}
      </Section>
    </div>
  );
}
