import { least } from 'd3';
import type { ReactNode } from 'react';
import { stationsAt } from '../../analysis';
import { metresApart } from '../../core/geo';
import { AIR_LABELS } from '../../core/measures';
import { POLLUTANTS } from '../../core/pollutants';
import { HOUR } from '../../core/time';
import { stationName } from '../../figures/names';
import { newestHours } from '../../live';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Badge } from '../ui/content';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { useAge } from './age';
import { useLivePlace } from './live-study';
import { liveText as text } from './live-text';

function Age({ asOf }: { asOf: number }): ReactNode {
  const { age, stale } = useAge({ asOf });
  return <Badge tone={stale ? 'error' : 'plain'}>{age}</Badge>;
}

/** Each pollutant's newest reading at the nearest station that has it, with its age. */
export default function NewestReadings(): ReactNode {
  const t = useText();
  const format = useFormat();
  const { stations } = useStudy();
  const place = useLivePlace();
  const rows = POLLUTANTS.flatMap((pollutant) => {
    const hour = newestHours(stations)[pollutant];
    if (hour === undefined) return [];
    const read = stationsAt(stations, hour, { column: pollutant, scale: 'us' });
    const station = least(
      read.filter(({ value }) => !Number.isNaN(value)),
      (site) => metresApart(site, place),
    );
    return station ? { pollutant, hour, station } : [];
  });
  return (
    <DataTable
      label={t(text.newest)}
      rows={rows}
      columns={[
        { header: t(text.pollutant), words: true, cell: ({ pollutant }) => AIR_LABELS[pollutant] },
        { header: t(text.station), words: true, cell: ({ station }) => t(stationName(station)) },
        { header: t(text.newest), cell: ({ pollutant, station }) => format.air(pollutant, station.value) },
        { header: t(text.age), cell: ({ hour }) => <Age asOf={hour + HOUR} /> },
      ]}
    />
  );
}
