import { useEffect } from 'react';
import { create } from 'zustand';
import { MINUTE } from '../../core/time';
import { watchClock } from './now';
import { getParam, linkOf, restoreLink, textsOf, useOnStage, useParams, type Texts } from './params';
import { useSaved } from './places';
import { LIVE_ID, stepParam, studyParam, timeParam, viewParam } from './selection';
import { atPresent, withoutPrivate, withStamps } from './shared-link';

/** What this device remembers of an address that it wrote. */
interface Visit {
  /** The whole state, which is for this device alone. */
  link: string;
  /** What the address showed. */
  shared: string;
  /** When the user last changed anything. */
  touched: number;
}

const LAST_VISIT = 'kazemichi.visit';
/** Where 0.1.0 kept the link alone. */
const LAST_LINK = 'kazemichi.link';

// Safari refuses more than 100 history changes in 30 seconds, and a playing timeline would make more.
const WRITE_DELAY_MS = 350;

/** A time chosen in live air lapses when it is this far past, and the user has been idle as long. */
const LAPSE_AFTER = 30 * MINUTE;

const useStamps = create<{ stamps: Texts }>(() => ({ stamps: {} }));

/** Adds to the address what others need to see the same. It does not bind this device, even after a reload. */
export function useStampedAddress(texts: Texts): void {
  const onStage = useOnStage();
  const link = linkOf(texts);
  useEffect(() => {
    if (!onStage) return undefined;
    useStamps.setState({ stamps: textsOf(link) });
    return () => useStamps.setState({ stamps: {} });
  }, [link, onStage]);
}

/** The present state, fit for other people's eyes. */
export const sharedTexts = (stamps: Texts = {}): Texts =>
  withoutPrivate(withStamps(useParams.getState().texts, stamps), useSaved.getState());

export function currentAddress(): string {
  return new URL(`#${linkOf(sharedTexts(useStamps.getState().stamps))}`, location.href).href;
}

function lastVisit(): Visit | undefined {
  const [visit, link] = [LAST_VISIT, LAST_LINK].map((key) => localStorage.getItem(key));
  if (visit !== null) return JSON.parse(visit) as Visit;
  return link === null ? undefined : { link, shared: link, touched: 0 };
}

export const isFirstVisit = (): boolean => location.hash.length < 2 && !lastVisit();

/**
 * Keeps the address a link to the present state. An address that this device wrote reopens its own state, and so
 * does a bare one, unless a `first` link is given.
 */
export function mirrorParamsInAddress(first?: string): void {
  let touched = 0;
  const lapse = (): void => {
    const time = getParam(timeParam);
    if (time === undefined || getParam(studyParam) !== LIVE_ID || getParam(stepParam) !== undefined) return;
    if (Date.now() > Math.max(time, touched) + LAPSE_AFTER) backToNow();
  };
  const open = (shared: string): void => {
    const own = [history.state as Visit | null, lastVisit()].find((visit) => visit?.shared === shared);
    restoreLink(own?.link ?? shared);
    touched = own?.touched ?? Date.now();
    lapse();
  };
  const visit = (): Visit => ({
    link: linkOf(useParams.getState().texts),
    shared: new URL(currentAddress()).hash.slice(1),
    touched,
  });

  let pending: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => {
    clearTimeout(pending);
    pending = undefined;
    history.replaceState(visit(), '', currentAddress());
    localStorage.setItem(LAST_VISIT, JSON.stringify(visit()));
  };
  const writeSoon = (): void => void (pending ??= setTimeout(write, WRITE_DELAY_MS));

  open(first ?? (location.hash.slice(1) || (lastVisit()?.shared ?? '')));
  write();
  // A delayed write may have replaced the address by the time that this event arrives.
  addEventListener('hashchange', ({ newURL }) => open(new URL(newURL).hash.slice(1)));
  // A reload must not lose the last change, which the address may not even show.
  addEventListener('pagehide', () => pending && write());
  watchClock(lapse);
  useStamps.subscribe(writeSoon);
  useSaved.subscribe(write);
  useParams.subscribe((now, before) => {
    touched = Date.now();
    const restored = now.restores !== before.restores;
    const movedOn = !restored && now.texts[viewParam.name] !== before.texts[viewParam.name];
    const elsewhere = restored || movedOn || now.texts.study !== before.texts.study;
    if (movedOn) history.pushState(null, '', location.href);
    if (elsewhere) write();
    else writeSoon();
  });
}

/** Lets a live study's clock follow the present again. */
export function backToNow(): void {
  useParams.setState(({ texts }) => ({ texts: atPresent(texts) }));
}
