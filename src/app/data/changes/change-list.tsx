import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { calibrationNote, isOverruled } from '../../../measurements';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { uiText } from '../../ui/text';
import { ListRow, RowButton } from '../lists/row';
import { LinkedPages } from '../lists/pages';
import { dataText } from '../text';
import { DeleteForGood } from './delete-for-good';
import { undo } from './record';
import { editWords } from '../../../figures/edit-words';
import { changeText as text } from './text';

/** Every edit in words, each with its own Undo. */
export function ChangeList(): ReactNode {
  const [t, { imports, edits }] = [useText(), useStudy()];
  if (!edits.length) return <p className="soft">{t(text.none)}</p>;
  return (
    <>
      <p className="soft">{t(text.about)}</p>
      <LinkedPages label={t(dataText.changes)} things={[...edits.entries()].toReversed()}>
        {([at, edit]) => {
          const [said, overruled] = [t(editWords(edit, imports)), isOverruled(edits, at)];
          const equation = edit.kind === 'calibrate' && t(calibrationNote(edit.calibration, edit.pollutant));
          return (
            <ListRow
              key={at}
              title={said}
              sentence
              faded={overruled}
              details={[overruled ? t(text.overruled) : equation]}
            >
              <RowButton icon={Undo2} action={t(uiText.undo)} name={said} onClick={() => undo([edit])} />
            </ListRow>
          );
        }}
      </LinkedPages>
      <DeleteForGood />
    </>
  );
}
