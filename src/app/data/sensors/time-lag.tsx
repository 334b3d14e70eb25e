import { useState, type ReactNode } from 'react';
import { DAY, SECOND } from '../../../core/time';
import type { Sensor } from '../../../measurements';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { Section } from '../../ui/content';
import { record } from '../changes/record';
import { FigureField } from '../figure-field';
import { sensorText as text } from './text';

export function TimeLag({ sensor: { id, lag } }: { sensor: Sensor }): ReactNode {
  const t = useText();
  const [seconds, setSeconds] = useState(lag);
  const tooLong = Math.abs(seconds) * SECOND > DAY;
  return (
    <Section title={t(text.lag)}>
      <p className="soft">{t(text.aboutLag)}</p>
      <div className="inline-form">
        <FigureField label={t(text.seconds)} value={seconds} onChange={setSeconds} />
        <Button
          disabled={tooLong || Number.isNaN(seconds) || seconds === lag}
          onClick={() => record({ kind: 'lag', sensor: id, seconds })}
        >
          {t(text.shift)}
        </Button>
      </div>
      {tooLong && <Callout tone="warn">{t(text.tooLong)}</Callout>}
    </Section>
  );
}
