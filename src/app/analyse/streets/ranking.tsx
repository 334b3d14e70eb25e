import { extent, scaleLinear, type ScaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { signedAmount } from '../../../figures/street-map';
import { FEWEST_VISITS, segmentsText, type RankedStreet, type SegmentMap } from '../../../segments';
import { setParam, useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Section } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { useFormat } from '../../ui/format';
import { useFirstRows } from './first-rows';
import { frameSegments, streetParam, type Shown } from './shown';

const MOST_NEEDED = 5;

/** Picking a street marks and frames it; picking it again lets it go. */
function useStreetChoice(
  map: SegmentMap,
): Record<'isSelected', (street: RankedStreet) => boolean> &
  Record<'onSelect', (street: RankedStreet) => void> {
  const [chosen] = useParam(streetParam);
  const isSelected = ({ name }: RankedStreet): boolean => name.en === chosen;
  const onSelect = (street: RankedStreet): void => {
    setParam(streetParam, isSelected(street) ? undefined : street.name.en);
    if (!isSelected(street)) frameSegments(map, street.segments);
  };
  return { isSelected, onSelect };
}

function Interval({
  street,
  x,
  label,
}: {
  street: RankedStreet;
  x: ScaleLinear<number, number>;
  label: string;
}): ReactNode {
  const at = (value: number): string => `${x(value)}%`;
  return (
    <svg className="street-interval" data-thin={street.thin || undefined}>
      <title>{label}</title>
      <line className="zero" x1={at(0)} x2={at(0)} y1="0" y2="100%" />
      {!Number.isNaN(street.low) && <line x1={at(street.low)} x2={at(street.high)} y1="50%" y2="50%" />}
      <circle cx={at(street.excess)} cy="50%" r="3.5" />
    </svg>
  );
}

export function Ranking({ map, column }: Shown): ReactNode {
  const t = useText();
  const signed = signedAmount(useFormat(), map);
  const [streets, toggle] = useFirstRows(map.streets);
  const choice = useStreetChoice(map);
  const x = scaleLinear(
    extent([0, ...streets.flatMap(({ low, excess, high }) => [low, excess, high])]) as number[],
    [5, 95],
  );
  return (
    <Section title={t(segmentsText.ranking)}>
      <p className="soft">{t(segmentsText.rankingIs)}</p>
      <DataTable
        label={t(segmentsText.ranking)}
        rows={streets}
        {...choice}
        columns={[
          {
            header: t(segmentsText.street),
            words: true,
            cell: (street) =>
              street.thin ? (
                <i className="soft">{t(street.name)}</i>
              ) : (
                `${streets.indexOf(street) + 1}. ${t(street.name)}`
              ),
          },
          {
            header: t(segmentsText.interval),
            cell: (street) => (
              <Interval
                street={street}
                x={x}
                label={t(segmentsText.between, { low: signed(street.low), high: signed(street.high) })}
              />
            ),
          },
          { header: t(segmentsText.excess), unit: column.unit, cell: ({ excess }) => signed(excess) },
          { header: t(segmentsText.passes), cell: ({ passes }) => passes },
        ]}
      />
      {streets.some(({ thin }) => thin) && (
        <p className="soft">
          <i>{t(segmentsText.thin, { count: FEWEST_VISITS, unit: map.occasions.unit })}</i>
        </p>
      )}
      {toggle}
    </Section>
  );
}

export function Needed({ map }: Shown): ReactNode {
  const t = useText();
  const format = useFormat();
  const choice = useStreetChoice(map);
  return (
    <Section title={t(segmentsText.needed)}>
      <p className="soft">{t(segmentsText.neededAre)}</p>
      <DataTable
        label={t(segmentsText.needed)}
        rows={map.needed.slice(0, MOST_NEEDED)}
        {...choice}
        columns={[
          { header: t(segmentsText.street), words: true, cell: ({ name }) => t(name) },
          { header: t(segmentsText.length), cell: ({ metres }) => format.distance(metres) },
          { header: t(segmentsText.passes), cell: ({ passes }) => passes },
          { header: t(segmentsText.gain), cell: ({ gain }) => format.percent(gain) },
        ]}
      />
    </Section>
  );
}
