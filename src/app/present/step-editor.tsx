import { ArrowDown, ArrowUp, Pencil, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LANGUAGES, type Language, type Words } from '../../core/messages';
import type { StoryStep } from '../../core/study';
import { useLanguage, useText } from '../state/preferences';
import { Button, IconButton } from '../ui/button';
import { uiText } from '../ui/text';
import { toast } from '../ui/toast';
import { editStory, presentStep } from './story';
import { presentText as text } from './text';

/** Words that were never translated follow along, so that a story written in one language shows in both. */
function reworded(words: Words, language: Language, typed: string): Words {
  const entries = LANGUAGES.map((other) => [other, words[other] === words[language] ? typed : words[other]]);
  return Object.fromEntries(entries) as Words;
}

function move(step: StoryStep, by: number): void {
  editStory((story) => {
    const at = story.findIndex(({ id }) => id === step.id);
    return at < 0 ? story : story.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, story[at]);
  });
}

function remove(step: StoryStep, index: number): void {
  editStory((story) => story.filter(({ id }) => id !== step.id));
  const restore = (): void =>
    editStory((story) => story.filter(({ id }) => id !== step.id).toSpliced(index, 0, step));
  toast(text.deleted, { action: { label: uiText.undo, run: restore } });
}

const bringIntoView = (form: HTMLElement | null): void => {
  form?.scrollIntoView({ block: 'nearest' });
};

interface StepEditorProps {
  step: StoryStep;
  index: number;
  count: number;
  /** The talk was left here. */
  paused: boolean;
}

export function StepEditor({ step, index, count, paused }: StepEditorProps): ReactNode {
  const t = useText();
  const [editing, setEditing] = useState(step.caption.en === '' && index === count - 1);
  const title = t(step.title);
  return (
    <li aria-current={paused ? 'step' : undefined}>
      <div className="step-row">
        <b>{title}</b>
        <IconButton icon={Play} label={t(text.presentFrom, { title })} onClick={() => presentStep(step)} />
        <IconButton
          icon={Pencil}
          label={t(text.edit, { title })}
          aria-pressed={editing}
          onClick={() => setEditing(!editing)}
        />
      </div>
      {editing ? (
        <div className="stack" ref={bringIntoView}>
          <CaptionForm step={step} onDone={() => setEditing(false)}>
            <IconButton
              icon={ArrowUp}
              label={t(text.earlier)}
              disabled={index === 0}
              onClick={() => move(step, -1)}
            />
            <IconButton
              icon={ArrowDown}
              label={t(text.later)}
              disabled={index === count - 1}
              onClick={() => move(step, 1)}
            />
            <IconButton
              icon={Trash2}
              label={t(text.delete)}
              disabled={count === 1}
              onClick={() => remove(step, index)}
            />
          </CaptionForm>
        </div>
      ) : (
        <p className="soft">{t(step.caption)}</p>
      )}
    </li>
  );
}

function CaptionForm({
  step,
  onDone,
  children,
}: {
  step: StoryStep;
  onDone: () => void;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  const language = useLanguage();
  const write = (part: 'title' | 'caption', typed: string): void =>
    editStory((story) =>
      story.map((each) =>
        each.id === step.id ? { ...each, [part]: reworded(each[part], language, typed) } : each,
      ),
    );
  return (
    <>
      <input
        className="input"
        aria-label={t(text.title)}
        defaultValue={t(step.title)}
        onChange={({ target }) => write('title', target.value)}
      />
      <textarea
        className="input"
        rows={3}
        aria-label={t(text.caption)}
        placeholder={t(text.caption)}
        defaultValue={t(step.caption)}
        onChange={({ target }) => write('caption', target.value)}
      />
      <div className="row spread">
        <div className="row">{children}</div>
        <Button onClick={onDone}>{t(text.done)}</Button>
      </div>
    </>
  );
}
