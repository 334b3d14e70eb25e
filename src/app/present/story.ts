import type { StoryStep, Study } from '../../core/study';
import { linkOf, restoreLink, textsOf, useParam } from '../state/params';
import { stepParam, studyParam } from '../state/selection';
import { currentStudy, useStudy } from '../state/study';
import { editStudy } from '../studies/edit';
import { toastFailure } from '../ui/toast';
import { suggestedStory } from './suggested';

/** The study's own story, or until it has one, a suggested one. */
const storyOf = (study: Study): StoryStep[] => (study.story.length ? study.story : suggestedStory(study));

export const useStory = (): StoryStep[] => storyOf(useStudy());

export function editStory(edit: (story: StoryStep[]) => StoryStep[]): void {
  editStudy((study) => ({ ...study, story: edit(storyOf(study)) })).catch(toastFailure);
}

export interface PresentedStep {
  index: number;
  step?: StoryStep;
  previous?: StoryStep;
  next?: StoryStep;
}

export function usePresentedStep(): PresentedStep {
  const story = useStory();
  const [id] = useParam(stepParam);
  const index = story.findIndex((step) => step.id === id);
  return index < 0
    ? { index }
    : { index, step: story[index], previous: story[index - 1], next: story[index + 1] };
}

/** A step's link names no study, so that it still works in a copy of its own. */
export function presentStep({ id, link }: StoryStep): void {
  restoreLink(
    linkOf({
      ...textsOf(link),
      [studyParam.name]: studyParam.write(currentStudy().id),
      [stepParam.name]: id,
    }),
  );
}
