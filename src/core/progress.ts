/** Told how much of a job is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const noProgress: Progress = () => {};

/** The progress of a step that fills the given span of its job. */
export function stage(progress: Progress, from: number, to: number): Progress {
  return (done) => progress(from + done * (to - from));
}
