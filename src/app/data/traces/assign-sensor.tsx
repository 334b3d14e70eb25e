import { useState, type ReactNode } from 'react';
import type { Trace } from '../../../core/readings';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Select, TextField } from '../../ui/fields';
import { record } from '../changes/record';
import { traceText as text } from './text';

/** No sensor has an empty name. */
const ANOTHER = '';

export function AssignSensor({ traces }: { traces: Trace[] }): ReactNode {
  const [t, { sensors }] = [useText(), useStudy()];
  const [picked, setPicked] = useState<string>();
  const [typed, setTyped] = useState('');
  const chosen = picked ?? traces[0].sensor ?? sensors[0]?.id ?? ANOTHER;
  const sensor = chosen || typed.trim();
  const assign = (): void => {
    record({ kind: 'assign', traces: traces.map(({ id }) => id), sensor });
    setPicked(undefined);
  };
  return (
    <div className="inline-form">
      <Select
        label={t(text.cameFrom)}
        value={chosen}
        onChange={setPicked}
        options={[
          ...sensors.map(({ id }) => ({ value: id, label: id })),
          { value: ANOTHER, label: t(text.another) },
        ]}
      />
      {chosen === ANOTHER && <TextField label={t(text.itsName)} value={typed} onChange={setTyped} />}
      <Button disabled={!sensor || traces.every((trace) => trace.sensor === sensor)} onClick={assign}>
        {t(text.assign)}
      </Button>
    </div>
  );
}
