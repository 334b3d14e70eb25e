import { useIsFetching } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { LiveNotice } from '../online/live-status';
import { stepLink, usePresentedStep } from '../present/story';
import { Backstage, textsOf, useParam } from '../state/params';
import { viewParam } from '../state/selection';
import { Guard } from './guard';
import { VIEW_DETAILS } from './views';

/** The step on stage gets the processor to itself until it has been still for this long. */
const CALM_MS = 500;

function useCalmSince(key: string | undefined): boolean {
  const busy = useIsFetching() > 0;
  const [calmFor, setCalmFor] = useState<string>();
  useEffect(() => {
    if (busy) return undefined;
    const timer = setTimeout(() => setCalmFor(key), CALM_MS);
    return () => clearTimeout(timer);
  }, [busy, key]);
  return calmFor === key;
}

/**
 * The chosen view. During a story the next step's view is rendered too, out of sight, so that its results are
 * ready; it keeps its key, and with it its state, when it comes on stage.
 */
export function Panels(): ReactNode {
  const { step, next } = usePresentedStep();
  const ready = useCalmSince(step?.id);
  return [
    <Panel key={step?.id ?? 'free'} />,
    next && ready && <Panel key={next.id} backstageLink={stepLink(next)} />,
  ];
}

function Panel({ backstageLink }: { backstageLink?: string }): ReactNode {
  const texts = useMemo(
    () => (backstageLink === undefined ? undefined : textsOf(backstageLink)),
    [backstageLink],
  );
  const [chosen] = useParam(viewParam);
  const view = texts ? viewParam.read(texts[viewParam.name]) : chosen;
  const { Panel: View } = VIEW_DETAILS[view];
  return (
    <Backstage value={texts}>
      <div key={view} className="panel-content" hidden={texts !== undefined}>
        <Guard>
          <LiveNotice />
          <View />
        </Guard>
      </div>
    </Backstage>
  );
}
