import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { StudyOutline } from '../readings/study-outline';
import { useParam } from '../state/params';
import { useText } from '../state/preferences';
import { stepParam } from '../state/selection';
import { Button } from '../ui/button';
import { Headline } from '../ui/content';
import './present.css';
import { Results } from './results';
import { StepEditor } from './step-editor';
import { pausedParam, presentStep, useStory } from './story';
import { presentText as text } from './text';

/** The story's steps to edit; or, as a step of the story itself, the results on real data. */
export default function PresentView(): ReactNode {
  const [presented] = useParam(stepParam);
  return presented === undefined ? <StoryEditor /> : <Results />;
}

function StoryEditor(): ReactNode {
  const t = useText();
  const story = useStory();
  const [pausedId] = useParam(pausedParam);
  const paused = story.findIndex(({ id }) => id === pausedId);
  const start = (index: number): void => {
    // Where full screen is refused, the story fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    presentStep(story[index]);
  };
  return (
    <>
      <Headline title={t(text.headline, { count: story.length })}>{t(text.howTo)}</Headline>
      <div className="row">
        {paused > 0 && (
          <Button look="primary" icon={Play} onClick={() => start(paused)}>
            {t(text.resume, { number: paused + 1 })}
          </Button>
        )}
        <Button look={paused > 0 ? undefined : 'primary'} icon={Play} onClick={() => start(0)}>
          {t(text.start)}
        </Button>
      </div>
      <ol className="story">
        {story.map((step, index) => (
          <StepEditor
            key={step.id}
            step={step}
            index={index}
            count={story.length}
            paused={index === paused}
          />
        ))}
      </ol>
      <p className="soft">{t(text.howToAdd)}</p>
      <StudyOutline />
    </>
  );
}
