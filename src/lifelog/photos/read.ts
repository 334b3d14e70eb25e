import { mapFewAtATime } from '../../core/few-at-a-time';
import type { Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';

/** Reads every photo, in order. One that fails with a `Problem`, which names it, is skipped. */
export async function readEach<File, Result>(
  files: readonly File[],
  read: (file: File) => Promise<Result>,
  progress: Progress = noProgress,
): Promise<{ results: Result[]; skipped: Note[] }> {
  const attempt = async (file: File): Promise<Result | Problem> =>
    read(file).catch((error: unknown) => {
      if (error instanceof Problem) return error;
      throw error;
    });
  const outcomes = await mapFewAtATime(files, attempt, { atOnce: 3, progress });
  return {
    results: outcomes.filter((outcome): outcome is Result => !(outcome instanceof Problem)),
    skipped: outcomes.filter((outcome) => outcome instanceof Problem).map((problem) => problem.note),
  };
}
