import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { note } from '../../../core/messages';
import { useText } from '../../state/preferences';
import { IconButton } from '../../ui/button';
import { Disclosure } from '../../ui/content';
import { ShortPages } from '../lists/pages';
import { ListRow } from '../lists/row';
import { removePending, usePending } from './pending';
import { importText as text } from './text';

export function DroppedList(): ReactNode {
  const [t, { dropped }] = [useText(), usePending()];
  const title = t(note(text.files, { count: dropped.length }));
  return (
    <Disclosure title={title}>
      <ShortPages label={title} things={dropped}>
        {(file) => (
          <ListRow key={file.name} title={file.name} sentence>
            <IconButton
              icon={X}
              label={t(note(text.remove, { name: file.name }))}
              onClick={() => removePending(file)}
            />
          </ListRow>
        )}
      </ShortPages>
    </Disclosure>
  );
}
