import { useState, type ReactNode } from 'react';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Section } from '../../ui/content';
import { Select } from '../../ui/fields';
import { record } from '../changes/record';
import { ZONES } from '../zones';
import { cleaningText as text } from './text';

export function StudyZone(): ReactNode {
  const [t, { zone }] = [useText(), useStudy()];
  const [chosen = zone, choose] = useState<string>();
  const change = (): void => {
    record({ kind: 'zone', zone: chosen });
    choose(undefined);
  };
  // A browser may list the study's zone under an older name.
  const zones = ZONES.includes(zone) ? ZONES : [zone, ...ZONES];
  return (
    <Section title={t(text.zone)}>
      <div className="inline-form">
        <Select
          label={t(text.shownIn)}
          value={chosen}
          onChange={choose}
          options={zones.map((value) => ({ value, label: value }))}
        />
        <Button disabled={chosen === zone} onClick={change}>
          {t(text.changeZone)}
        </Button>
      </div>
      <p className="soft">{t(text.aboutZone)}</p>
    </Section>
  );
}
