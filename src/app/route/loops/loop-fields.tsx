import { Route, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFileClaim } from '../../state/dropped-files';
import { setParam, useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { FileButton, IconButton } from '../../ui/button';
import { Segmented, Slider } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { toastFailure } from '../../ui/toast';
import { wayParam } from '../params';
import { openCourse } from './open-course';
import { courseNameParam, courseParam, DEFAULT_LOOP_METRES, loopParam } from './params';
import { loopText as text } from './text';

/** Up to a half marathon. A link may ask for more. */
const SLIDER = { min: 1000, max: 21_000, step: 500 };

const open = ([file]: File[]): void => void openCourse(file).catch(toastFailure);

function takeCourse(files: File[]): boolean {
  const isCourse = files.length === 1 && /\.gpx$/i.test(files[0].name);
  if (isCourse) open(files);
  return isCourse;
}

function closeCourse(): void {
  setParam(courseParam, undefined);
  setParam(courseNameParam, undefined);
  setParam(wayParam, undefined);
}

/** Chooses between a trip and a loop, or names the course that is open in their place. */
export function TripKind(): ReactNode {
  const t = useText();
  const [loop, setLoop] = useParam(loopParam);
  const [course] = useParam(courseParam);
  const [name] = useParam(courseNameParam);
  useFileClaim(takeCourse);
  if (course) {
    return (
      <div className="route-ends">
        <Route aria-hidden />
        <b className="route-course">{name ?? t(text.open)}</b>
        <IconButton icon={X} label={t(text.close)} onClick={closeCourse} />
      </div>
    );
  }
  return (
    <Segmented
      tabs
      label={t(text.kind)}
      value={loop ? 'loop' : 'trip'}
      options={(['trip', 'loop'] as const).map((value) => ({ value, label: t(text[value]) }))}
      onChange={(kind) => {
        setLoop(kind === 'loop' ? DEFAULT_LOOP_METRES : 0);
        setParam(wayParam, undefined);
      }}
    />
  );
}

export function LoopFields(): ReactNode {
  const t = useText();
  const format = useFormat();
  const [loop, setLoop] = useParam(loopParam);
  return (
    <div className="route-loop">
      <Slider
        label={t(text.distance)}
        {...SLIDER}
        value={loop}
        shown={format.distance(loop)}
        onChange={setLoop}
      />
      <FileButton look="quiet" icon={Route} multiple={false} onFiles={open}>
        {t(text.open)}
      </FileButton>
    </div>
  );
}
