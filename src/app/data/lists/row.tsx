import { ChevronRight, Trash2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edit } from '../../../core/measurements';
import { note } from '../../../core/messages';
import { useText } from '../../state/preferences';
import { Button, IconButton } from '../../ui/button';
import { record } from '../changes/record';
import { dataText } from '../text';

interface RowProps {
  title: string;
  /** The title is a sentence and not a name. */
  sentence?: boolean;
  details?: (string | false | undefined)[];
  badges?: ReactNode;
  faded?: boolean;
  /** Without `selected`, this leads to a page of the thing's own. */
  onOpen?: () => void;
  selected?: boolean;
  /** The thing's action. */
  children: ReactNode;
}

export function ListRow({
  title,
  sentence,
  details = [],
  badges,
  faded,
  onOpen,
  selected,
  children,
}: RowProps): ReactNode {
  const content = (
    <>
      <span className="thing-title" data-sentence={sentence}>
        {title}
        {onOpen && selected === undefined && <ChevronRight />}
      </span>
      <span className="soft">{details.filter(Boolean).join(' · ')}</span>
      <span className="thing-badges">{badges}</span>
    </>
  );
  return (
    <li data-faded={faded || undefined} data-selected={selected || undefined}>
      {onOpen ? (
        <button type="button" className="thing" aria-pressed={selected} onClick={onOpen}>
          {content}
        </button>
      ) : (
        <div className="thing">{content}</div>
      )}
      {children}
    </li>
  );
}

interface RowButtonProps {
  icon?: LucideIcon;
  look?: 'plain';
  action: string;
  /** What it acts on, for those who hear the button without its row. */
  name: string;
  onClick: () => void;
}

export function RowButton({ action, name, ...props }: RowButtonProps): ReactNode {
  const t = useText();
  return (
    <Button look="quiet" aria-label={t(note(dataText.actOn, { action, name }))} {...props}>
      {action}
    </Button>
  );
}

export function RemoveButton({ name, edit }: { name: string; edit: Edit }): ReactNode {
  const t = useText();
  return <IconButton icon={Trash2} label={t(note(dataText.remove, { name }))} onClick={() => record(edit)} />;
}
