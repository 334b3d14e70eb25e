import { Scissors } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import type { Edit } from '../../../core/measurements';
import { note } from '../../../core/messages';
import { MINUTE, SECOND } from '../../../core/time';
import type { RawTrace } from '../../../measurements';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Callout } from '../../ui/callout';
import { record } from '../changes/record';
import { FigureField } from '../figure-field';
import { useTaken } from '../use-taken';
import { trimOf, type Trim } from './details';
import { traceText as text } from './text';
import { TrimChart } from './trim-chart';
import { TrimMap } from './trim-map';

/** Chooses how much goes off a trace's ends, and shows it before anything changes. */
export function TrimEnds({ id, raw, applied }: { id: string; raw: RawTrace; applied: Trim }): ReactNode {
  const [
    t,
    {
      edits,
      traces: { traces },
    },
  ] = [useText(), useStudy()];
  const [minutes, setMinutes] = useState(
    [applied.head, applied.tail].map((seconds) => rounded(seconds / 60, 2)),
  );
  const [head, tail] = minutes.map((typed) => Math.max(0, Math.round(typed * 60)) || 0);
  const [first, last] = [raw.points[0].time, raw.points.at(-1)!.time];
  const kept = useMemo(() => [first + head * SECOND, last - tail * SECOND], [first, last, head, tail]);

  const ofAll: Edit = { kind: 'trim', head, tail };
  const ofOne: Edit = { kind: 'trim', trace: id, head, tail };
  const [cuts, many] = [head + tail > 0, traces.length > 1];
  const [one, all] = [useTaken(cuts ? ofOne : undefined), useTaken(cuts && many ? ofAll : undefined)];
  const tooMuch = kept[0] > kept[1] || !!one?.emptied;
  const changes = (trim: Trim): boolean => trim.head !== head || trim.tail !== tail;
  const keep = ([from, until]: number[] = [first, last]): void =>
    setMinutes([from - first, last - until].map((span) => rounded(Math.max(0, span) / MINUTE, 1)));
  return (
    <>
      <TrimChart raw={raw} kept={kept} onKeep={keep} />
      <TrimMap raw={raw} kept={kept} />
      <div className="columns">
        {[text.head, text.tail].map((label, end) => (
          <FigureField
            key={label.code}
            label={t(label)}
            min={0}
            value={minutes[end]}
            onChange={(typed) => setMinutes(minutes.with(end, typed))}
          />
        ))}
      </div>
      {tooMuch && <Callout tone="warn">{t(text.tooMuch)}</Callout>}
      <div className="row">
        <Button
          look="primary"
          icon={Scissors}
          disabled={tooMuch || !changes(applied)}
          onClick={() => record(ofOne)}
        >
          {t(text.trimOne)}
        </Button>
        {many && (
          <Button
            disabled={tooMuch || !traces.some((trace) => changes(trimOf(edits, trace.id)))}
            onClick={() => record(ofAll)}
          >
            {t(note(text.trimAll, { count: traces.length }))}
          </Button>
        )}
      </div>
      {cuts && !tooMuch && (
        <output className="soft taken">
          {one && t(note(text.takes, one))} {all && t(note(text.takesAll, all))}
        </output>
      )}
    </>
  );
}
