import type { ReactNode } from 'react';
import type { Post } from '../../../core/flood';
import { fitMap } from '../../map/camera';
import { useText } from '../../state/preferences';
import { Badge } from '../../ui/content';
import { DataTable, type TableColumn } from '../../ui/data-table';
import { useFormat } from '../../ui/format';
import { areaWords } from '../area-words';
import type { FloodedPlace } from './places';
import { overviewText as text } from './text';

const MOST_ROWS = 12;

export function PlaceTable({ places, posts }: { places: FloodedPlace[]; posts: Post[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const nameOf = ({ squareMetres, postId }: FloodedPlace): string =>
    squareMetres === undefined
      ? `“${posts.find(({ id }) => id === postId)?.title || postId}”`
      : t(text.water, { area: areaWords(format, squareMetres) });
  const columns: TableColumn<FloodedPlace>[] = [
    {
      header: t(text.place),
      words: true,
      cell: (place) => (
        <>
          <b>{nameOf(place)}</b>
          <br />
          <span className="soft">{t(place.evidence)}</span>
        </>
      ),
    },
    {
      header: t(text.streets),
      cell: ({ status }) => <Badge tone={status === 'closed' ? 'error' : 'warn'}>{t(text[status])}</Badge>,
    },
  ];
  return (
    <>
      <DataTable
        label={t(text.places)}
        columns={columns}
        rows={places.slice(0, MOST_ROWS)}
        onSelect={({ bounds }) => fitMap(bounds())}
      />
      {places.length > MOST_ROWS && (
        <p className="soft">{t(text.more, { count: places.length - MOST_ROWS })}</p>
      )}
    </>
  );
}
