import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fetchJson, openFreeMapTiles, siteServices, type SiteServices } from '../../live';
import { useOnlineMaps } from './consent';

/** The last answer stands in when there is none, so that the app reopens offline on the tiles it has kept. */
async function remembered<Answer>(name: string, ask: () => Promise<Answer>): Promise<Answer> {
  const key = `kazemichi.${name}`;
  let answer: Answer;
  try {
    answer = await ask();
  } catch (error) {
    const last = localStorage.getItem(key);
    if (last === null) throw error;
    return JSON.parse(last) as Answer;
  }
  try {
    localStorage.setItem(key, JSON.stringify(answer));
  } catch {
    // A full store costs only the offline reopening.
  }
  return answer;
}

/** Unlike `URL`, this leaves the braces of a tile address as they are. */
const absolute = (address: string): string =>
  new URL(address, document.baseURI).href.replaceAll(/%7[BD]/g, decodeURI);

async function askSite(): Promise<SiteServices> {
  const url = absolute('services.json');
  const { relay, streets } = await fetchJson(
    { service: location.host, url, timeoutSeconds: 4 },
    siteServices,
  );
  const tiles = streets && { ...streets, url: absolute(streets.url) };
  // The site's tiles are read without asking the user, so they must be on the site's own host.
  return {
    relay: relay && absolute(relay),
    streets: tiles?.url.startsWith(`${location.origin}/`) ? tiles : undefined,
  };
}

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: () => remembered('site', askSite).catch((): SiteServices => ({})),
  gcTime: Infinity,
});

/** The address of OpenFreeMap's tiles, asked for only once online maps are on. */
export function useOnlineTiles(): UseQueryResult<string> {
  const on = useOnlineMaps();
  return useQuery({
    queryKey: ['online-tiles', on],
    queryFn: () => remembered('online-tiles', openFreeMapTiles),
    enabled: on,
    gcTime: Infinity,
    retryOnMount: false,
    refetchOnReconnect: true,
  });
}
