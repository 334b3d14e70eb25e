import type { ReactNode } from 'react';
import type { Scene } from '../../../core/flood';
import { SCALINGS, type SceneQuestion } from '../../../flood';
import type { Evidence } from '../../flooding/use-evidence';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Headline } from '../../ui/content';
import { BandFields } from './reading-fields';
import { satelliteText as text } from './text';

interface QuestionProps {
  scene: Scene;
  /** Those of the whole study, this scene's among them. */
  questions: readonly SceneQuestion[];
  evidence: Evidence;
}

/** Asks what a scene's file leaves open. The answer can also go to other scenes with the same bands and question. */
export function QuestionFields({ scene, questions, evidence }: QuestionProps): ReactNode {
  const t = useText();
  const { about, note } = questions.find((question) => question.scene === scene.name)!;
  const asked = new Set(questions.filter((each) => each.about === about).map((each) => each.scene));
  const alike = evidence.scenes.filter(
    ({ name, bandNames, bandsUnsure }) =>
      (about === 'bands' ? bandsUnsure : asked.has(name)) && String(bandNames) === String(scene.bandNames),
  );
  const answers: [string, Partial<Scene>][] =
    about === 'bands'
      ? [[t(text.useBands), { bands: scene.bands, bandsUnsure: undefined }]]
      : [
          [t(text.hasOffset), { scaling: SCALINGS.sentinel }],
          [t(text.noOffset), { scaling: SCALINGS.tenThousandths }],
        ];
  const answer = (scenes: Scene[], change: Partial<Scene>): void =>
    evidence.edit((held) => ({
      ...held,
      scenes: held.scenes.map((each) =>
        scenes.some(({ id }) => id === each.id) ? { ...each, ...change } : each,
      ),
    }));
  return (
    <>
      <Headline title={t(about === 'bands' ? text.askBands : text.askOffset)}>{t(note)}</Headline>
      {about === 'bands' ? (
        <BandFields scene={scene} evidence={evidence} />
      ) : (
        <p className="soft">{t(text.offsetHint)}</p>
      )}
      {answers.map(([label, change]) => (
        <div className="row" key={label}>
          <Button onClick={() => answer([scene], change)}>{label}</Button>
          {alike.length > 1 && (
            <Button look="quiet" onClick={() => answer(alike, change)}>
              {t(text.forAll, { count: alike.length })}
            </Button>
          )}
        </div>
      ))}
    </>
  );
}
