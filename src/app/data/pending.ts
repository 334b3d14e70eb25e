import { create } from 'zustand';
import type { Corrections } from '../../formats/corrections';
import type { Source } from '../../formats/source';

/** An import that the user is still looking at. Nothing of it is in a study yet. */
interface Pending {
  dropped: Source[];
  byPreview: Record<string, Corrections>;
  /** Until the user chooses, files join the open study if they are of its region. */
  target?: 'open' | 'new';
}

const NOTHING: Pending = { dropped: [], byPreview: {}, target: undefined };

export const usePending = create<Pending>(() => NOTHING);

export function discardPending(): void {
  usePending.setState(NOTHING);
}

/** The folders matter: Geolife's name its people. */
function pathOf(file: File & { relativePath?: string }): string {
  return (file.webkitRelativePath || file.relativePath || file.name).replace(/^\.?\//, '');
}

/** Further files join those that wait, as a GPS track joins its log. A file dropped again replaces itself. */
export function addPending(files: readonly File[]): void {
  const added = files.map((data) => ({ name: pathOf(data), data }));
  const names = new Set(added.map(({ name }) => name));
  usePending.setState(({ dropped }) => ({
    dropped: [...dropped.filter(({ name }) => !names.has(name)), ...added],
  }));
}

export function correct(key: string, change: Corrections): void {
  usePending.setState(({ byPreview }) => {
    const columns = { ...byPreview[key]?.columns, ...change.columns };
    return { byPreview: { ...byPreview, [key]: { ...byPreview[key], ...change, columns } } };
  });
}
