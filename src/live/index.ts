// The services on the network: today's air, online maps, and what the site itself offers.
export { isStale, newestHours } from './age';
export { updateLiveAir } from './live-air';
export { openFreeMapTiles } from './open-free-map';
export { AEROS_ORIGIN, createRelay } from './relay';
export { fetchBytes, fetchJson } from './request';
export { siteServices, type SiteServices } from './site-services';
export { TOKYO_ZONE } from './tokyo';
