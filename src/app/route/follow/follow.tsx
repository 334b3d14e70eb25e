import { Flag, RouteOff, X, type LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { metresApart } from '../../../core/geo';
import type { Note } from '../../../core/messages';
import { explain } from '../../../core/problem';
import { SECOND } from '../../../core/time';
import { useNow } from '../../state/now';
import { useText } from '../../state/preferences';
import { setSheet } from '../../state/sheet';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { useFormat } from '../../ui/format';
import { TURN_ICONS } from '../details/directions';
import { FollowMap } from './follow-map';
import './follow.css';
import { followText as text } from './text';
import { useFixes, useScreenAwake } from './use-device';
import { useReplan } from './use-replan';
import { changeWalk, isAbandoned, VAGUE_METRES, type Walk } from './walk';

interface Step {
  Icon: LucideIcon;
  words: Note;
  metres?: number;
}

/** For this far, she is told which way to set out. */
const SETTING_OUT_METRES = 15;

function stepAt({ guide: { directions } }: Walk, index = Infinity): Step {
  const direction = directions.at(index);
  return direction
    ? { Icon: TURN_ICONS[direction.turn], words: direction.words }
    : { Icon: Flag, words: text.arrive };
}

/** What to do next, and what after that. */
function stepsOf(walk: Walk, replanning: boolean): [Step, Step?] {
  const { progress, fix } = walk;
  if (progress?.offRoute && fix) {
    const words = replanning ? text.replanning : text.offRoute;
    return [{ Icon: RouteOff, words, metres: replanning ? undefined : metresApart(fix, progress) }];
  }
  if (!progress || progress.metres < SETTING_OUT_METRES) return [stepAt(walk, 0), stepAt(walk, 1)];
  const { next, metresToNext } = progress;
  return [
    { ...stepAt(walk, next), metres: metresToNext },
    next === undefined ? undefined : stepAt(walk, next + 1),
  ];
}

const stop = (): void => changeWalk((walk) => ({ ...walk, ended: 'stopped' }));

/** Guides her along a route: the next turn in large type, and what is left. */
export function Follow({ walk }: { walk: Walk }): ReactNode {
  const t = useText();
  const format = useFormat();
  const now = useNow();
  const lost = useFixes();
  const screen = useScreenAwake();
  const { replanning, error } = useReplan(walk);
  const abandoned = isAbandoned(walk, now);
  useEffect(() => (abandoned ? stop() : undefined), [abandoned]);
  useEffect(() => {
    setSheet('third');
    return () => setSheet('half');
  }, []);

  const { guide, fix, progress } = walk;
  const [{ Icon, words, metres }, then] = stepsOf(walk, replanning);
  const left = progress?.metresLeft ?? guide.metres;
  const seconds = (guide.seconds * left) / guide.metres;
  const trouble = lost ?? error;
  return (
    <>
      <header className="follow-turn">
        <Icon />
        {metres !== undefined && <b className="figures">{format.distance(metres)}</b>}
        <h2 aria-live="assertive">{t(words)}</h2>
      </header>
      {trouble && <Callout tone="warn">{t(explain(trouble))}</Callout>}
      {!lost && (fix?.accuracy ?? Infinity) > VAGUE_METRES && (
        <Callout>{t(fix ? text.vague : text.waiting)}</Callout>
      )}
      <div className="row spread">
        <span className="figures">
          {t(text.left, {
            duration: format.duration(Math.max(1, seconds / 60)),
            distance: format.distance(left),
            time: format.time(now + seconds * SECOND),
          })}
        </span>
        <Button icon={X} onClick={stop}>
          {t(text.stop)}
        </Button>
      </div>
      {then && <p className="soft">{t(text.after, { words: then.words })}</p>}
      {screen.refused && <p className="soft">{t(text.maySleep)}</p>}
      <FollowMap {...walk} />
    </>
  );
}
