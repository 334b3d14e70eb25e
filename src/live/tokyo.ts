import type { Bounds } from '../core/geo';

export const TOKYO_ZONE = 'Asia/Tokyo';

/** The inner wards. It is the same for everybody, so asking for it says nothing of where the user is. */
export const LIVE_AREA: Bounds = [139.65, 35.6, 139.87, 35.76];
