import type { ReactNode } from 'react';
import { note } from '../../core/messages';
import { countFlagged, isRestored, withRestored, type Reason } from '../../formats/study/set-aside';
import type { FlaggedValue } from '../../formats/study/summary';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
import { Disclosure, Section } from '../ui/content';
import { DataTable } from '../ui/data-table';
import { Switch } from '../ui/fields';
import { useFormat } from '../ui/format';
import { toastFailure } from '../ui/toast';
import { useRoleName } from './roles';
import { dataText as text } from './text';

const WORDS = {
  spike: { label: text.leaveSpikes, hint: text.aboutSpikes },
  jump: { label: text.leaveJumps, hint: text.aboutJumps },
};

function setRestored(reason: Reason, restored: boolean): void {
  editStudy((study) => ({
    ...study,
    stations: withRestored(study.stations, restored, reason),
    traces: withRestored(study.traces, restored, reason),
  })).catch(toastFailure);
}

/** The values that an import found implausible, with a switch to put them back. */
export function Flagged({ values }: { values: FlaggedValue[] }): ReactNode {
  const [t, format, roleName, { stations, traces }] = [useText(), useFormat(), useRoleName(), useStudy()];
  if (!values.length) return null;
  const switches = (['spike', 'jump'] as const).map((reason) => {
    const count = countFlagged(stations, reason) + countFlagged(traces, reason);
    return (
      count > 0 && (
        <Switch
          key={reason}
          label={t(note(WORDS[reason].label, { count }))}
          hint={t(WORDS[reason].hint)}
          value={!isRestored(stations, reason) && !isRestored(traces, reason)}
          onChange={(leftOut) => setRestored(reason, !leftOut)}
        />
      )
    );
  });
  return (
    <Section title={t(text.flagged)}>
      {switches}
      <Disclosure title={t(note(text.showFlagged, { count: values.length }))}>
        <DataTable
          label={t(text.flagged)}
          rows={values}
          columns={[
            { header: t(text.where), words: true, cell: ({ owner }) => owner },
            { header: t(text.when), cell: ({ time }) => format.dateTime(time) },
            {
              header: t(text.value),
              cell: ({ reason, column, value }) =>
                reason === 'jump' ? t(text.jump) : `${roleName(column)} ${format.number(value, 1)}`,
            },
          ]}
        />
      </Disclosure>
    </Section>
  );
}
