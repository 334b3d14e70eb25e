import { currentLink, restoreLink, useParams } from './params';
import { viewParam } from './selection';

const LAST_LINK = 'kazemichi.link';

// Safari refuses more than 100 history changes in 30 seconds, and a playing timeline would make more.
const WRITE_DELAY_MS = 350;

export function currentAddress(): string {
  return new URL(`#${currentLink()}`, location.href).href;
}

/** Keeps the address a link to the present state. A bare address reopens where the user left off. */
export function mirrorParamsInAddress(): void {
  restoreLink(location.hash.slice(1) || (localStorage.getItem(LAST_LINK) ?? ''));
  // A delayed write may have replaced the address by the time that this event arrives.
  addEventListener('hashchange', ({ newURL }) => restoreLink(new URL(newURL).hash.slice(1)));

  let pending: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    clearTimeout(pending);
    pending = undefined;
    history.replaceState(null, '', currentAddress());
    localStorage.setItem(LAST_LINK, currentLink());
  };
  useParams.subscribe((now, before) => {
    const movedOn =
      now.restores === before.restores && now.texts[viewParam.name] !== before.texts[viewParam.name];
    if (movedOn) history.pushState(null, '', currentAddress());
    if (movedOn || now.restores !== before.restores || now.texts.study !== before.texts.study) write();
    else pending ??= setTimeout(write, WRITE_DELAY_MS);
  });
}
