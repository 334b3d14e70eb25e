import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { queryClient } from './jobs/query-client';
import { Shell } from './shell/shell';
import { mirrorParamsInAddress } from './state/address';
import { followStudyParam } from './studies/open';

mirrorParamsInAddress();
followStudyParam();

createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={queryClient}>
    <Shell />
  </QueryClientProvider>,
);
