import { BookmarkPlus } from 'lucide-react';
import { nanoid } from 'nanoid';
import type { ReactNode } from 'react';
import { sharedTexts } from '../state/address';
import { viewText } from '../state/text';
import { getParam, linkOf, useParam } from '../state/params';
import { useText } from '../state/preferences';
import { aqiScaleParam, openView, studyParam, viewParam } from '../state/selection';
import { IconButton } from '../ui/button';
import { toast } from '../ui/toast';
import { editStory } from './story';
import { presentText } from './text';

/** Saves the app's present state as the story's last step. */
export function AddStepButton(): ReactNode {
  const t = useText();
  const [view] = useParam(viewParam);
  const add = (): void => {
    const { en, ja } = viewText[view];
    const link = linkOf({
      ...sharedTexts(),
      [studyParam.name]: undefined,
      [aqiScaleParam.name]: getParam(aqiScaleParam),
    });
    const step = {
      id: nanoid(8),
      title: { en, ja },
      caption: { en: '', ja: '' },
      link,
    };
    // A double click adds one step.
    editStory((story) => (story.at(-1)?.link === link ? story : [...story, step]));
    toast(presentText.added, {
      tone: 'good',
      action: { label: presentText.writeCaption, run: () => openView('present') },
    });
  };
  return view !== 'present' && <IconButton icon={BookmarkPlus} label={t(presentText.add)} onClick={add} />;
}
