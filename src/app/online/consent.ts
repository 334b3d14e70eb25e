import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** What the user has allowed. It is kept on the device and never in a link, so a link cannot give consent. */
interface Online {
  maps: boolean;
  live: boolean;
  /** The user's own relay, in place of the site's. */
  relay: string;
}

const STORAGE_KEY = 'kazemichi.online';

export const useOnline = create<Online>()(
  persist((): Online => ({ maps: false, live: false, relay: '' }), { name: STORAGE_KEY }),
);

// Turning a service off in one tab turns it off in all.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && void useOnline.persist.rehydrate());

export const useOnlineMaps = (): boolean => useOnline((online) => online.maps);
