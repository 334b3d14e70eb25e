import { descending, sort } from 'd3';
import type { ReactNode } from 'react';
import type { StationReading } from '../../analysis';
import { AIR_LABELS, UNITS, type AirMeasure } from '../../core/measures';
import { stationName } from '../../figures/names';
import { quantityText } from '../../figures/quantity-text';
import { readingsText } from '../readings/text';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { stationParam } from './params';
import { exploreText } from './text';

const MOST_ROWS = 200;

/** The hour's readings, the highest first: the map's stations for the keyboard. */
export function StationList({
  readings,
  measure,
}: {
  readings: StationReading[];
  measure: AirMeasure;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const [chosen, choose] = useParam(stationParam);
  return (
    <DataTable
      label={t(exploreText.stations, { count: readings.length })}
      rows={sort(readings, (a, b) => descending(a.value, b.value)).slice(0, MOST_ROWS)}
      isSelected={({ id }) => id === chosen}
      onSelect={({ id }) => choose(id)}
      columns={[
        { header: t(readingsText.station), words: true, cell: (station) => t(stationName(station)) },
        {
          header: AIR_LABELS[measure],
          unit: UNITS[measure],
          cell: ({ value }) => format.level(measure, value),
        },
        {
          header: t(quantityText.wind_speed),
          unit: UNITS.wind_speed,
          cell: ({ windSpeed }) => format.number(windSpeed, 1),
        },
      ]}
    />
  );
}
