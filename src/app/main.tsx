import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { queryClient } from './jobs/query-client';
import { Shell } from './shell/shell';
import { Welcome } from './shell/welcome';
import { isFirstVisit, mirrorParamsInAddress } from './state/address';
import { PHONE } from './state/preferences';
import { followStudyParam } from './studies/open';

const root = createRoot(document.getElementById('root')!);
const welcoming = new AbortController();

function start(link?: string): void {
  welcoming.abort();
  mirrorParamsInAddress(link);
  followStudyParam();
  root.render(
    <QueryClientProvider client={queryClient}>
      <Shell />
    </QueryClientProvider>,
  );
}

if (isFirstVisit() && matchMedia(PHONE).matches) {
  root.render(<Welcome onChoose={start} />);
  addEventListener('hashchange', () => start(), { signal: welcoming.signal });
} else {
  start();
}
