import type { ReactNode } from 'react';
import { UNITS } from '../../core/measures';
import { worstSpots, type ErrorSpot } from '../../evaluation';
import { stationName } from '../../figures/names';
import { fitMap } from '../map/camera';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Section } from '../ui/content';
import { DataTable } from '../ui/data-table';
import { useFormat } from '../ui/format';
import { errorDecimals, fullName } from './names';
import { mapErrorParam } from './params';
import { predictText as text } from './text';
import type { Standings } from './use-evaluation';

export function WorstPlaces({
  spots,
  chosen,
}: {
  spots: ErrorSpot[];
  chosen: Standings['chosen'];
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const { sites } = useStudy().stations;
  const [figure] = useParam(mapErrorParam);
  const worst = worstSpots(spots, figure);
  if (!worst.length) return null;
  const nameOf = ({ station, street, lat, lon }: ErrorSpot): string => {
    const site = sites.find(({ id }) => id === station);
    return site ? t(stationName(site)) : street ? t(street) : `${lat.toFixed(4)}, ${lon.toFixed(4)}`;
  };
  const [title, unit] = [t(text.worst, { model: fullName(chosen.entry.id, t) }), UNITS[chosen.measure]];
  const error = (value: number): string => format.number(value, errorDecimals(worst[0].rmse));
  return (
    <Section title={title}>
      <DataTable
        label={title}
        rows={worst}
        onSelect={({ lat, lon }) => fitMap([lon, lat, lon, lat])}
        columns={[
          { header: t(text.place), words: true, cell: nameOf },
          { header: t(text.bias), unit, cell: ({ bias }) => error(bias) },
          { header: 'RMSE', unit, cell: ({ rmse }) => error(rmse) },
          { header: t(text.readings), cell: ({ count }) => format.number(count, 0) },
        ]}
      />
    </Section>
  );
}
