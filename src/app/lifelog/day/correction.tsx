import type { ReactNode } from 'react';
import { ACTIVITIES } from '../../../core/lifelog';
import type { LabelledStay } from '../../../lifelog';
import { useText } from '../../state/preferences';
import { Select } from '../../ui/fields';
import { correctStay } from '../../album/edit';
import { doingText } from '../text';
import { dayText as text } from './text';

export function Correction({ stay }: { stay: LabelledStay }): ReactNode {
  const t = useText();
  return (
    <Select
      label={t(text.whatWasIt)}
      value={stay.corrected ? stay.activity : ''}
      onChange={(activity) => correctStay(stay, activity || undefined)}
      options={[
        { value: '', label: t(text.automatic) },
        ...ACTIVITIES.map((value) => ({ value, label: t(doingText[value]) })),
      ]}
    />
  );
}
