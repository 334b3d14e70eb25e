import { create } from 'zustand';
import { withCorrections, type Corrections, type Source } from '../../../formats';
import { toastFailure } from '../../ui/toast';
import { newcomers } from './waiting';

/** An import that the user is still looking at. Nothing of it is in a study yet. */
interface Pending {
  dropped: Source[];
  /** Those of the last drop. */
  latest: Source[];
  /** The names of unreadable files that later ones took the place of. */
  leftOut: string[];
  byPreview: Record<string, Corrections>;
  /** Until the user chooses, files join the open study if they are of its region. */
  target?: 'open' | 'new';
  /** Files on different clocks make one study all the same. */
  together: boolean;
  /** The new study's, where the user has typed one. */
  name?: string;
}

const NOTHING: Pending = { dropped: [], latest: [], leftOut: [], byPreview: {}, together: false };

export const usePending = create<Pending>(() => NOTHING);

export function discardPending(): void {
  usePending.setState(NOTHING, true);
}

/** Goes on to the files that were left for a study of their own, if there are any. */
export function keepPending(dropped: Source[]): void {
  if (!dropped.length) return discardPending();
  usePending.setState(
    ({ byPreview }) => ({ ...NOTHING, dropped, latest: dropped, byPreview, target: 'new' }),
    true,
  );
}

export function removePending(file: Source): void {
  const dropped = usePending.getState().dropped.filter((other) => other !== file);
  if (dropped.length) usePending.setState({ dropped });
  else discardPending();
}

/** The folders matter: Geolife's name its people. */
function pathOf(file: File & { relativePath?: string }): string {
  return (file.webkitRelativePath || file.relativePath || file.name).replace(/^\.?\//, '');
}

let lastDrop: Promise<void> = Promise.resolve();

/** Further files join those that wait, as a GPS track joins its log. */
export function addPending(files: readonly File[]): void {
  const arriving = files.map((data) => ({ name: pathOf(data), data }));
  const add = async (): Promise<void> => {
    const latest = await newcomers(usePending.getState().dropped, arriving);
    if (latest.length) usePending.setState(({ dropped }) => ({ dropped: [...dropped, ...latest], latest }));
  };
  lastDrop = lastDrop.then(add).catch(toastFailure);
}

export function correct(key: string, change: Corrections): void {
  usePending.setState(({ byPreview }) => ({
    byPreview: { ...byPreview, [key]: withCorrections(byPreview[key], change) },
  }));
}
