import type { ReactNode } from 'react';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { Callout } from '../ui/callout';
import { lifelogText as text } from './text';

/** Why the traces that the study has tell no day. */
export function UnusableTraces(): ReactNode {
  const t = useText();
  const { traces, time, lat } = useStudy().traces;
  if (!time.length) return null;
  const lone = traces.every(({ start, end }) => end - start === 1);
  const reason = lat.some(Number.isFinite) ? (lone ? text.loneFixes : text.manyAtOnce) : text.noPositions;
  return <Callout>{t(reason, { count: time.length })}</Callout>;
}
