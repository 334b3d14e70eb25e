import { ChevronLeft, ChevronRight, ImageDown, X } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { StoryStep } from '../../core/study';
import { setParam, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { stepParam, viewParam } from '../state/selection';
import { useStudy } from '../state/study';
import { IconButton } from '../ui/button';
import { Badge } from '../ui/content';
import { download } from '../ui/download';
import { uiText } from '../ui/text';
import { toastFailure } from '../ui/toast';
import './presenter.css';
import { presentStep, stopPresenting, usePresentedStep, useStory } from './story';
import { presentText as text } from './text';

/** Where Escape already means something. */
const USES_ESCAPE = '[role=combobox], [role=listbox], [role=menu], [role=dialog]';

/** Where the arrow keys do. A clicker's page keys still turn the step there. */
const USES_ARROWS = `input:not([type=radio], [type=checkbox]), select, textarea, ${USES_ESCAPE}`;

/** The rest of the page makes room for a long caption. */
function shareHeight(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--caption-height', `${bar.offsetHeight}px`));
  observer.observe(bar);
  return () => observer.disconnect();
}

/** The caption and controls of the step being presented. */
export function Presenter(): ReactNode {
  const t = useText();
  const { origin } = useStudy();
  const [view] = useParam(viewParam);
  const story = useStory();
  const { index, step, previous, next } = usePresentedStep();

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const taken =
      event.target instanceof Element &&
      event.target.closest(event.key === 'Escape' ? USES_ESCAPE : USES_ARROWS);
    if ((taken && !event.key.startsWith('Page')) || event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Record<string, StoryStep | undefined> = {
      ArrowRight: next,
      PageDown: next,
      ArrowLeft: previous,
      PageUp: previous,
      Home: story[0],
      End: story.at(-1),
    };
    if (event.key === 'Escape') stopPresenting();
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

  // Somebody else's step is not in this story, but its link still holds the whole view.
  useEffect(() => {
    if (!step) setParam(stepParam, undefined);
  }, [step]);
  if (!step) return null;

  // The Present view shows the results on real data, which are not the study's.
  const simulated = origin === 'simulated' && view !== 'present';
  const savePicture = async (): Promise<void> => {
    const { pictureOfPage } = await import('./picture');
    download(`step-${index + 1}.png`, await pictureOfPage(), simulated);
  };
  return (
    <header className="presenter" ref={shareHeight}>
      <div aria-live="polite">
        <h1>{t(step.title)}</h1>
        <p>{t(step.caption)}</p>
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
          <IconButton icon={X} label={t(text.leave)} onClick={stopPresenting} />
        </div>
        {simulated && <Badge tone="warn">{t(uiText.simulated)}</Badge>}
      </div>
    </header>
  );
}
