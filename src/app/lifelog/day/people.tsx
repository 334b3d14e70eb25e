import { useState, type ReactNode } from 'react';
import type { Edit } from '../../../core/measurements';
import { peopleOf, type Person } from '../../../lifelog';
import { withEdit, withoutEdits } from '../../../measurements';
import { lifelogPersonParam } from '../../album/params';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { editStudy } from '../../studies/edit';
import { Button } from '../../ui/button';
import { Select, TextField } from '../../ui/fields';
import { uiText } from '../../ui/text';
import { toast, toastFailure } from '../../ui/toast';
import { lifelogText } from '../text';
import { peopleText as text } from './text';

const idsOf = ({ traces }: Person): string[] => traces.map(({ id }) => id);

/** Names a person, and moves a trace that was given to the wrong one. */
export function People({ name }: { name: string }): ReactNode {
  const t = useText();
  const { id: studyId, traces } = useStudy();
  const [, setShown] = useParam(lifelogPersonParam);
  const [typed, setTyped] = useState(name);
  const [picked, setPicked] = useState('');
  const people = peopleOf(traces);
  const person = people.find((other) => other.name === name);
  if (!person) return null;
  const own = idsOf(person);
  const trace = own.includes(picked) ? picked : own[0];

  const revise = (change: (edits: Edit[]) => Edit[], shown: string): Promise<void> =>
    editStudy((study) => ({ ...study, edits: change(study.edits) }), studyId).then(() => setShown(shown));
  const give = (...owners: [person: string, traces: string[]][]): void => {
    const made = owners.flatMap(([to, ids]): Edit[] =>
      ids.length ? [{ kind: 'person', person: to, traces: ids }] : [],
    );
    const undo = (): void => void revise((edits) => withoutEdits(edits, made), name).catch(toastFailure);
    revise((edits) => made.reduce(withEdit, edits), owners.find(([, ids]) => ids.length)![0])
      .then(() => toast(text.changed, { action: { label: uiText.undo, run: undo } }))
      .catch(toastFailure);
  };
  const move = (to?: Person): void => {
    let number = 0;
    const fresh = (): string => {
      const numbered = t(text.numbered, { number: ++number });
      return people.some((other) => other.name === numbered) ? fresh() : numbered;
    };
    // Both people's other traces are named too, or they would follow the one that they were grouped with.
    give(
      [name || fresh(), own.filter((id) => id !== trace)],
      [to?.name || fresh(), [...(to ? idsOf(to) : []), trace]],
    );
  };
  const newName = typed.trim();
  return (
    <>
      <p className="soft">{t(text.how)}</p>
      <form
        className="row person-name"
        onSubmit={(event) => {
          event.preventDefault();
          give([newName, own]);
        }}
      >
        <TextField label={t(text.name)} value={typed} maxLength={80} onChange={setTyped} />
        <Button type="submit" disabled={!newName || newName === name}>
          {t(people.some((other) => other.name === newName && other !== person) ? text.merge : text.rename)}
        </Button>
      </form>
      {(own.length > 1 || people.length > 1) && (
        <>
          <Select
            label={t(text.traces, { count: own.length })}
            value={trace}
            onChange={setPicked}
            options={own.map((value) => ({ value, label: value }))}
          />
          <Select
            label={t(text.belongsTo)}
            value={`${people.indexOf(person)}`}
            onChange={(at) => move(people[Number(at)])}
            options={[
              ...people.map((other, at) => ({ value: `${at}`, label: other.name || t(lifelogText.unnamed) })),
              ...(own.length > 1 ? [{ value: `${people.length}`, label: t(text.somebodyElse) }] : []),
            ]}
          />
        </>
      )}
    </>
  );
}
