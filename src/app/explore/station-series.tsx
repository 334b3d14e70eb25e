import { lineY, ruleY } from '@observablehq/plot';
import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { stationHours } from '../../analysis';
import type { AqiScale } from '../../core/aqi';
import type { AirMeasure } from '../../core/measures';
import { amountCell } from '../../core/precision';
import { DAY, fromWallClock, HOUR, isoTime, startOfDay, wallClock } from '../../core/time';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { Cursor } from '../charts/cursor';
import { wallClockAxis } from '../charts/time-axis';
import { stationName } from '../readings/names';
import { readingsText } from '../readings/text';
import { useColumns, withUnit } from '../readings/use-columns';
import { useClock } from '../state/clock';
import { setParam } from '../state/params';
import { useLanguage, useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { IconButton } from '../ui/button';
import { Section } from '../ui/content';
import { Select } from '../ui/fields';
import { useFormat } from '../ui/format';
import { uiText } from '../ui/text';
import { stationParam } from './params';
import { exploreText } from './text';

interface StationSeriesProps {
  site: number;
  measure: AirMeasure;
  aqiScale: AqiScale;
}

const DAYS_EITHER_SIDE = 3;

/** A station's week round the clock's day, in any column that it measured. */
export function StationSeries({ site, measure, aqiScale }: StationSeriesProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  const format = useFormat();
  const palette = usePalette();
  const { stations, zone } = useStudy();
  const [time, setTime] = useClock();
  const [picked, pick] = useState<string>(measure);
  const [pointedTime, setPointedTime] = useState<number>();
  const columns = useColumns(stations);
  const column = columns.find(({ value }) => value === picked) ?? columns[0];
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
    <Section
      title={t(stationName(station))}
      actions={
        <IconButton icon={X} label={t(uiText.close)} onClick={() => setParam(stationParam, undefined)} />
      }
    >
      <Select
        hideLabel
        label={t(readingsText.column)}
        value={column.value}
        onChange={pick}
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
              label={`${format.dateTime(marked)} · ${format.amount(markedValue)}`}
              onHover={(wall) => setPointedTime(wall && fromWallClock(wall, zone))}
              onPick={(wall) => setTime(fromWallClock(Math.floor(wall / HOUR) * HOUR, zone))}
            />
          )}
        />
      ) : (
        <p className="soft">{t(exploreText.notMeasured, { label: column.label })}</p>
      )}
    </Section>
  );
}
