import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { clamp } from '../../../core/clamp';
import { note } from '../../../core/messages';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { pageParam } from '../params';
import { listText as text } from './text';

interface PagesProps<Thing> {
  label: string;
  things: readonly Thing[];
  /** Gives a `ListRow` with a key. */
  children: (thing: Thing) => ReactNode;
}

type Turning = [page: number, turnTo: (page: number) => void];

function Pages<Thing>(props: PagesProps<Thing> & { size: number; turning: Turning }): ReactNode {
  const {
    label,
    things,
    children,
    size,
    turning: [asked, turnTo],
  } = props;
  const t = useText();
  const count = things.length;
  if (!count) return <p className="soft">{t(text.nothing)}</p>;
  const pages = Math.ceil(count / size);
  const page = clamp(Math.floor(asked), 1, pages);
  const [start, end] = [(page - 1) * size, Math.min(count, page * size)];
  return (
    <div>
      <ul className="things" aria-label={label}>
        {things.slice(start, end).map((thing) => children(thing))}
      </ul>
      {pages > 1 && (
        <div className="pager">
          <output className="soft">{t(note(text.page, { first: start + 1, last: end, count }))}</output>
          <IconButton
            icon={ChevronLeft}
            label={t(text.previous)}
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t(text.next)}
            disabled={page === pages}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      )}
    </div>
  );
}

/** A part's main list, whose page is in the link. */
export function LinkedPages<Thing>(props: PagesProps<Thing>): ReactNode {
  return <Pages {...props} size={10} turning={useParam(pageParam)} />;
}

/** One of several lists in a part. */
export function ShortPages<Thing>(props: PagesProps<Thing>): ReactNode {
  return <Pages {...props} size={4} turning={useState(1)} />;
}
