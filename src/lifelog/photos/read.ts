import type { Note } from '../../core/messages';
import { Problem } from '../../core/problem';
import { noProgress, type Progress } from '../../core/progress';

/** Decoding runs on other threads, so a few photos at once keep them busy without holding many in memory. */
const AT_ONCE = 3;

/** Reads every photo, in order. One that fails with a `Problem`, which names it, is skipped. */
export async function readEach<File, Result>(
  files: readonly File[],
  read: (file: File) => Promise<Result>,
  progress: Progress = noProgress,
): Promise<{ results: Result[]; skipped: Note[] }> {
  const outcomes: (Result | Problem)[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < files.length) {
      const at = next++;
      outcomes[at] = await read(files[at]).catch((error: unknown) => {
        if (error instanceof Problem) return error;
        throw error;
      });
      progress(next / files.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return {
    results: outcomes.filter((outcome): outcome is Result => !(outcome instanceof Problem)),
    skipped: outcomes.filter((outcome) => outcome instanceof Problem).map((problem) => problem.note),
  };
}
