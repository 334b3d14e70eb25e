import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Post } from '../../../core/flood';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { uiText } from '../../ui/text';
import { postsText as text } from './text';

const MOST_NAMED = 5;

/** A step of marking: the posts as they were before it, and the mark that they were given. */
export interface Marking {
  before: Post[];
  mark: boolean | undefined;
}

interface LastMarkProps {
  marking: Marking;
  /** Worded like the marked post and judged the other way. */
  alike: Post[];
  onMark: (posts: Post[], mark: boolean) => void;
  onUndo: () => void;
}

/** A marked post leaves its place in the list, so this stays in sight to undo it or to pass it on to its like. */
export function LastMark({ marking: { before, mark }, alike, onMark, onUndo }: LastMarkProps): ReactNode {
  const t = useText();
  const titleOf = ({ id, title }: Post): string => title || t(text.untitled, { id });
  const said = mark === undefined ? text.unmarked : mark ? text.markedFlood : text.markedDry;
  return (
    <div className="flood-offer last-mark" aria-live="polite">
      <div className="row">
        <p>{t(said, { count: before.length, title: titleOf(before[0]) })}</p>
        <Button icon={Undo2} look="quiet" onClick={onUndo}>
          {t(uiText.undo)}
        </Button>
      </div>
      {mark !== undefined && alike.length > 0 && (
        <>
          <p className="soft">
            {t(text.alike, {
              count: alike.length,
              titles: alike.slice(0, MOST_NAMED).map(titleOf).join(' · '),
            })}
            {alike.length > MOST_NAMED && ' …'}
          </p>
          <Button onClick={() => onMark(alike, mark)}>{t(text.markAlike, { count: alike.length })}</Button>
        </>
      )}
    </div>
  );
}
