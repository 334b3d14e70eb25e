import type { ReactNode } from 'react';
import { flagNotes } from '../../measurements';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Notes } from '../ui/callout';
import { Section } from '../ui/content';
import { dataText as text } from './text';

/** What was found implausible. */
export function Flagged(): ReactNode {
  const [t, { flags }] = [useText(), useStudy()];
  if (!flags.length) return null;
  return (
    <Section title={t(text.flagged)}>
      <Notes notes={flagNotes(flags)} />
    </Section>
  );
}
