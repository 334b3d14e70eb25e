import type { AqiScale } from '../../core/aqi';
import type { StoryStep, Study } from '../../core/study';
import { textParam } from '../state/param-kinds';
import { getParam, linkOf, restoreLink, textsOf, useParam, type Texts } from '../state/params';
import { aqiScaleParam, stepParam, studyParam, viewParam } from '../state/selection';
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

/** Where a talk was left. */
export const pausedParam = textParam('paused');

/** The presenter's own choice of index, for the steps that make none. */
let talkScale: AqiScale | undefined;

const talkTexts = (): Texts => ({
  [studyParam.name]: studyParam.write(currentStudy().id),
  [aqiScaleParam.name]: aqiScaleParam.write(talkScale ?? getParam(aqiScaleParam)),
});

/** A step's own link names no study, so that it still works in a copy of its own. */
export const stepLink = ({ id, link }: StoryStep): string =>
  linkOf({ ...talkTexts(), ...textsOf(link), [stepParam.name]: id });

export function presentStep(step: StoryStep): void {
  if (getParam(stepParam) === undefined) talkScale = getParam(aqiScaleParam);
  restoreLink(stepLink(step));
}

export function stopPresenting(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  restoreLink(
    linkOf({ ...talkTexts(), [viewParam.name]: 'present', [pausedParam.name]: getParam(stepParam) }),
  );
}
