import { create } from 'zustand';
import type { Position } from '../../core/geo';
import { messages } from '../../core/messages';
import { Problem } from '../../core/problem';
import { SECOND } from '../../core/time';

export const locationText = messages('location', {
  here: { en: 'My location', ja: '現在地' },
  refused: {
    en: 'The browser may not share your location. Allow it in the site’s settings, or choose the start on the map.',
    ja: '位置情報の利用が許可されていません。サイトの設定で許可するか、地図で出発地を選んでください。',
  },
  insecure: {
    en: 'A browser shares your location only with a site on HTTPS. Choose the start on the map.',
    ja: '位置情報は HTTPS のサイトでのみ使えます。地図で出発地を選んでください。',
  },
  unknown: {
    en: 'Your location could not be found. Choose the start on the map.',
    ja: '現在地を取得できませんでした。地図で出発地を選んでください。',
  },
});

/** Whether the end of a trip is called "My location", in either language. */
export const isHere = (name: string | undefined): boolean =>
  name === locationText.here.en || name === locationText.here.ja;

/** Where the device last was. It is never stored. */
export const useLocation = create<{ at?: Position; locating: boolean }>(() => ({ locating: false }));

export function locationProblem(error: GeolocationPositionError): Problem {
  if (error.code !== error.PERMISSION_DENIED) return new Problem(locationText.unknown);
  return new Problem(isSecureContext ? locationText.refused : locationText.insecure);
}

/** Asks the device where it is, which may put a question to the user. */
export function locate(): Promise<Position> {
  useLocation.setState({ locating: true });
  return new Promise<Position>((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        const at = { lat: coords.latitude, lon: coords.longitude };
        useLocation.setState({ at });
        resolve(at);
      },
      (error) => reject(locationProblem(error)),
      { enableHighAccuracy: true, timeout: 15 * SECOND, maximumAge: 30 * SECOND },
    ),
  ).finally(() => useLocation.setState({ locating: false }));
}

/** As `locate`, but only where that needs no question, and without a word if it fails. */
export async function locateIfAllowed(): Promise<Position | undefined> {
  const { state } = await navigator.permissions.query({ name: 'geolocation' });
  return state === 'granted' ? locate().catch(() => undefined) : undefined;
}
