import { ChevronLeft, ChevronRight, ImageDown, X } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { StoryStep } from '../../core/study';
import { linkOf, restoreLink, useParam, useParams } from '../state/params';
import { useText } from '../state/preferences';
import { studyParam, viewParam } from '../state/selection';
import { useStudy } from '../state/study';
import { IconButton } from '../ui/button';
import { Badge } from '../ui/content';
import { download } from '../ui/download';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import './presenter.css';
import { presentStep, usePresentedStep, useStory } from './story';
import { presentText as text } from './text';

function leave(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  restoreLink(
    linkOf({ [studyParam.name]: useParams.getState().texts[studyParam.name], [viewParam.name]: 'present' }),
  );
}

/** Where the arrow keys and Escape already mean something. A clicker's page keys still turn the step there. */
const USES_KEYS = 'input:not([type=radio], [type=checkbox]), select, textarea, [role=menu], [role=dialog]';

/** The caption and controls of the step being presented. */
export function Presenter(): ReactNode {
  const t = useText();
  const { origin } = useStudy();
  const [view] = useParam(viewParam);
  const story = useStory();
  const { index, step, previous, next } = usePresentedStep();

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const taken = event.target instanceof Element && event.target.closest(USES_KEYS);
    if ((taken && !event.key.startsWith('Page')) || event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Record<string, StoryStep | undefined> = {
      ArrowRight: next,
      PageDown: next,
      ArrowLeft: previous,
      PageUp: previous,
      Home: story[0],
      End: story.at(-1),
    };
    if (event.key === 'Escape') leave();
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    const target = targets[event.key];
    if (target) presentStep(target);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    // Ahead of the map, which would otherwise pan.
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, []);

  // The Present view shows the results on real data, which are not the study's.
  const simulated = origin === 'simulated' && view !== 'present';
  const savePicture = async (): Promise<void> => {
    const { pictureOfPage } = await import('./picture');
    download(`step-${index + 1}.png`, await pictureOfPage(), simulated);
  };
  return (
    <header className="presenter">
      <div aria-live="polite">
        <h1>{step ? t(step.title) : t(text.goneStep)}</h1>
        {step && <p>{t(step.caption)}</p>}
      </div>
      <div className="presenter-side">
        <div className="row" data-not-pictured>
          <IconButton
            icon={ChevronLeft}
            label={t(text.previous)}
            disabled={!previous}
            onClick={() => presentStep(previous!)}
          />
          <span className="soft figures">{`${index + 1} / ${story.length}`}</span>
          <IconButton
            icon={ChevronRight}
            label={t(text.next)}
            disabled={!next}
            onClick={() => presentStep(next!)}
          />
          <IconButton
            icon={ImageDown}
            label={t(text.savePicture)}
            onClick={() => void savePicture().catch(toastFailure)}
          />
          <IconButton icon={X} label={t(text.leave)} onClick={leave} />
        </div>
        {simulated && <Badge tone="warn">{t(uiText.simulated)}</Badge>}
      </div>
    </header>
  );
}
