import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { explain } from '../../core/problem';
import { useParams } from '../state/params';
import { useText } from '../state/preferences';
import { Button } from '../ui/button';
import { Callout } from '../ui/callout';
import { shellText } from './text';

function Failure({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const t = useText();
  return (
    <Callout tone="error" actions={<Button onClick={resetErrorBoundary}>{t(shellText.retry)}</Button>}>
      {t(shellText.panelFailed)} {t(explain(error))}
    </Callout>
  );
}

/** Keeps a failure inside from taking the rest of the page with it. */
export function Guard({ children }: { children: ReactNode }): ReactNode {
  const restores = useParams((state) => state.restores);
  return (
    <ErrorBoundary FallbackComponent={Failure} resetKeys={[restores]}>
      <Suspense fallback={<div data-loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}
