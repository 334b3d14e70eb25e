// The services on the network: today's air, online maps, and what the site itself offers.
export { isStale, newestHours } from './age';
export { areaAround, TOKYO_STATION, TOKYO_ZONE } from './area';
export { updateLiveAir } from './live-air';
export { openFreeMapTiles } from './open-free-map';
export { AEROS_ORIGIN, createRelay } from './relay';
export { fetchBytes, fetchJson } from './request';
export { siteServices, type SiteServices } from './site-services';
