import { useEffect, type ReactNode } from 'react';
import { note, type Note } from '../../../core/messages';
import { formatsText } from '../../../formats';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { removePending, usePending } from './pending';
import { importText as text } from './text';
import { fileNamed } from './waiting';

/** A message names the option that cures it, where this view has a field. */
const COMMAND_OPTION = / ?[(（]--[\w-]+[)）]/;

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
export function Failure({ problem }: { problem: Note }): ReactNode {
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
      <Callout tone="error">{t(problem).replace(COMMAND_OPTION, '')}</Callout>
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
