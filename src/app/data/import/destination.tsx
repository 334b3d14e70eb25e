import type { ReactNode } from 'react';
import { note } from '../../../core/messages';
import type { Proposal } from '../../../workers/import';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Segmented, Switch, TextField } from '../../ui/fields';
import { usePending } from './pending';
import { importText as text } from './text';

/** Which study the readings go into. */
export function Destination({ proposal, name }: { proposal: Proposal; name: string }): ReactNode {
  const [t, { origin }, { together }] = [useText(), useStudy(), usePending()];
  const { merged, simulated, deferred, zone } = proposal;
  return (
    <>
      {(together || deferred.length > 0) && (
        <Switch
          label={t(text.together)}
          hint={t(note(text.oneClock, { zone }))}
          value={together}
          onChange={(chosen) => usePending.setState({ together: chosen })}
        />
      )}
      {origin === 'own' && !simulated && (
        <Segmented
          label={t(text.target)}
          value={merged ? 'open' : 'new'}
          onChange={(target) => usePending.setState({ target })}
          options={[
            { value: 'open', label: t(text.openStudy) },
            { value: 'new', label: t(text.newStudy) },
          ]}
        />
      )}
      {!merged && (
        <TextField
          label={t(text.studyName)}
          value={name}
          onChange={(typed) => usePending.setState({ name: typed })}
        />
      )}
    </>
  );
}
