import { useEffect, type ReactNode } from 'react';
import { note, type Note } from '../../../core/messages';
import { formatsText } from '../../../formats';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { removePending, usePending } from './pending';
import { importText as text, withoutOption } from './text';
import { fileNamed } from './waiting';

/** What neither a correction nor a further file can cure. */
const INCURABLE = new Set(
  (
    [
      'damaged',
      'unreadable',
      'tooLarge',
      'unpacksTooLarge',
      'tooManyRows',
      'endlessRow',
      'archivesTooDeep',
      'xmlTooDeep',
      'tooDeep',
    ] as const
  ).map((name) => formatsText[name].code),
);

/** Why the files cannot be imported, and the way past the one at fault. An unreadable file yields to a later drop. */
export function Failure({ problem, asked }: { problem: Note; asked: boolean }): ReactNode {
  const [t, { dropped, latest }] = [useText(), usePending()];
  const culprit = fileNamed(dropped, problem.params?.file);
  const yields = culprit && INCURABLE.has(problem.code) && !latest.includes(culprit) && dropped.length > 1;
  useEffect(() => {
    if (!yields) return;
    usePending.setState(({ leftOut }) => ({ leftOut: [...new Set([...leftOut, culprit.name])] }));
    removePending(culprit);
  }, [yields, culprit]);
  if (yields) return null;
  return (
    <>
      {!asked && <Callout tone="error">{t(withoutOption(problem))}</Callout>}
      {culprit && dropped.length > 1 && (
        <div className="row leave-out">
          <Button onClick={() => removePending(culprit)}>
            {t(note(text.leaveOut, { name: culprit.name }))}
          </Button>
        </div>
      )}
    </>
  );
}
