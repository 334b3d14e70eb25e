import { create } from 'zustand';
import type { Study } from '../../core/study';
import type { Readings } from '../../measurements';
import type { Snapshot } from '../../storage';

export type StudyEdit = (study: Study) => Study | Promise<Study>;

/** A study as the views see it: with the readings that its edits give, and in the zone that they choose. */
export type ShownStudy = Study & Readings;

/** A study that is open in this tab. */
export interface OpenStudy {
  /** The saved study with the unsaved changes applied. */
  study: Study;
  shown: ShownStudy;
  /** Empty for a new study that could not be stored yet. */
  saved: Snapshot<Partial<Study>>;
  /** Edits that the browser refused to store. They are tried again with the next one. */
  unsaved: StudyEdit[];
}

interface OpenStudies {
  /** The current study, and any other that has unsaved edits. */
  open: Record<string, OpenStudy | undefined>;
  currentId?: string;
}

export const useOpenStudies = create<OpenStudies>(() => ({ open: {} }));

const studyIn = ({ open, currentId }: OpenStudies): ShownStudy => open[currentId ?? '']!.shown;

/** The shell draws a view only once a study is open. */
export const useStudy = (): ShownStudy => useOpenStudies(studyIn);

export const currentStudy = (): ShownStudy => studyIn(useOpenStudies.getState());

export function putOpenStudy(opened: OpenStudy): void {
  useOpenStudies.setState(({ open }) => ({ open: { ...open, [opened.study.id]: opened } }));
}
