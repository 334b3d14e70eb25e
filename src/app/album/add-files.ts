import { greatest, groups } from 'd3';
import { create } from 'zustand';
import type { Contribution, Photo } from '../../core/lifelog';
import { note, say, type Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { newStudy } from '../../core/study';
import { dayNumber, MINUTE, wallClock } from '../../core/time';
import { mergeContributions, readContributions, readEach, timeOfPhoto } from '../../lifelog';
import { setParam } from '../state/params';
import { usePreferences } from '../state/preferences';
import { openView, timeParam } from '../state/selection';
import { currentStudy } from '../state/study';
import { addStudy, editStudy } from '../studies/edit';
import { ofStudy } from './edit';
import { photoParam, lifelogTabParam, undatedParam } from './params';
import { addText as text } from './text';
import { photoImportWorker } from './workers';

const MOST_PHOTOS = 20_000;
/** So many photos of one day are a camera's stream, which is best met as events. */
const STREAM_PHOTOS = 50;

interface Adding {
  /** Present while photos are being read. */
  running?: { done: number; cancel: () => void };
  /** Why each file of the last batch was skipped. */
  skipped: Note[];
}

export const useAdding = create<Adding>(() => ({ skipped: [] }));

/** Undefined if the user cancels. */
async function readPhotos(files: File[]): Promise<{ results: Photo[]; skipped: Note[] } | undefined> {
  if (!files.length) return { results: [], skipped: [] };
  const stop = new AbortController();
  const onProgress = (done: number): void => {
    if (!stop.signal.aborted) useAdding.setState({ running: { done, cancel: () => stop.abort() } });
  };
  onProgress(0);
  try {
    return await photoImportWorker.run('readPhotos', { files }, { signal: stop.signal, onProgress });
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw error;
  } finally {
    stop.abort();
    useAdding.setState({ running: undefined });
  }
}

function show(photos: Photo[], contributions: Contribution[]): void {
  openView('lifelog');
  const { zone } = currentStudy();
  const dayOf = (photo: Photo): number | undefined => {
    const time = timeOfPhoto(photo, zone);
    return Number.isNaN(time) ? undefined : dayNumber(wallClock(zone)(time));
  };
  const [, busiest = []] = greatest(groups(photos, dayOf), ([, own]) => own.length) ?? [];
  const isStream = busiest.length >= STREAM_PHOTOS;
  const first = (isStream ? busiest : photos).at(0);
  setParam(lifelogTabParam, isStream ? 'events' : 'photos');
  setParam(undatedParam, isStream && dayOf(busiest[0]) === undefined);
  setParam(photoParam, first?.id);
  const time = first ? timeOfPhoto(first, zone) : contributions[0]?.time;
  if (time) setParam(timeParam, time);
}

/** Adds photos and contribution files to the open study, or to a new one if that is simulated. */
export async function addLifelogFiles(files: File[], { justTaken = false } = {}): Promise<Note[]> {
  const study = currentStudy();
  const simulated = study.origin === 'simulated';
  const isList = ({ name }: File): boolean => /\.json$/i.test(name);
  const pictures = files.filter((file) => !isList(file));
  if (pictures.length + (simulated ? 0 : study.lifelog.photos.length) > MOST_PHOTOS)
    throw new Problem(text.tooMany, { limit: MOST_PHOTOS });
  openView('lifelog');
  useAdding.setState({ skipped: [] });

  const lists = await readEach(files.filter(isList), async (file) =>
    readContributions(await file.text(), file.name),
  );
  const read = await readPhotos(pictures);
  if (!read) return [];
  // A browser may strip the time from what its camera takes.
  const now = Math.floor(Date.now() / MINUTE) * MINUTE;
  const photos = read.results.map((photo) =>
    justTaken && !(photo.time ?? photo.wallTime) ? { ...photo, time: now } : photo,
  );
  const contributions = lists.results.flat();
  const skipped = [...lists.skipped, ...read.skipped];
  useAdding.setState({ skipped });
  const counts: [Note, number][] = [
    [text.added, photos.length],
    [text.merged, contributions.length],
    [text.skipped, skipped.length],
  ];
  const notes = counts.flatMap(([message, count]) => (count ? note(message, { count }) : []));
  if (!photos.length && !contributions.length) return notes;

  const add = ofStudy((lifelog) => ({
    // A photo that is added again keeps the time that was typed for it.
    photos: groups([...lifelog.photos, ...photos], ({ id }) => id).map(([, copies]) =>
      copies[0].timeTyped ? copies[0] : copies.at(-1)!,
    ),
    contributions: mergeContributions(lifelog.contributions, contributions),
  }));
  if (simulated) {
    // A camera's clock waits for a position to tell its zone. Where every instant is known, a zone is only for display.
    const waits =
      contributions.length || photos.some(({ position, wallTime, time }) => position ?? wallTime ?? !time);
    const zone = waits ? 'UTC' : new Intl.DateTimeFormat().resolvedOptions().timeZone;
    await addStudy(
      await add(newStudy({ name: say(text.studyName, usePreferences.getState().language), zone })),
    );
  } else await editStudy(add, study.id);
  if (simulated || currentStudy().id === study.id) show(photos, contributions);
  return simulated ? [...notes, text.ownStudy] : notes;
}
