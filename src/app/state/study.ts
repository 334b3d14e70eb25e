import { create } from 'zustand';
import type { Study } from '../../core/study';
import type { Snapshot } from '../../storage/database';

export type StudyEdit = (study: Study) => Study | Promise<Study>;

/** A study that is open in this tab. */
export interface OpenStudy {
  /** What the views show: the saved study with the unsaved edits applied. */
  study: Study;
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

const studyIn = ({ open, currentId }: OpenStudies): Study => open[currentId ?? '']!.study;

/** The shell draws a view only once a study is open. */
export const useStudy = (): Study => useOpenStudies(studyIn);

export const currentStudy = (): Study => studyIn(useOpenStudies.getState());

export function putOpenStudy(opened: OpenStudy): void {
  useOpenStudies.setState(({ open }) => ({ open: { ...open, [opened.study.id]: opened } }));
}
