import { Scissors, Trash2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { note } from '../../../core/messages';
import type { Trace } from '../../../core/readings';
import { isoDate, wallClock } from '../../../core/time';
import { useText } from '../../state/preferences';
import { useStudy } from '../../state/study';
import { Button } from '../../ui/button';
import { Badge } from '../../ui/content';
import { useFormat } from '../../ui/format';
import { record } from '../changes/record';
import { openItem } from '../params';
import { dataText } from '../text';
import { AssignSensor } from '../traces/assign-sensor';
import { trimOf, useTraceDetails } from '../traces/details';
import { HeldTable } from './held-table';
import { LinkedPages } from './pages';
import { RemoveButton, ListRow } from './row';
import { Search, useFound } from './search';
import { listText as text } from './text';

/** What can be done to all the traces that a search found. */
function FoundActions({ found }: { found: Trace[] }): ReactNode {
  const t = useText();
  const [assigning, setAssigning] = useState(false);
  const ids = found.map(({ id }) => id);
  return (
    <>
      <div className="row">
        <Button aria-pressed={assigning} onClick={() => setAssigning(!assigning)}>
          {t(text.assignFound)}
        </Button>
        <Button icon={Trash2} onClick={() => record({ kind: 'remove', what: 'trace', ids })}>
          {t(note(text.removeFound, { count: ids.length }))}
        </Button>
      </div>
      {assigning && <AssignSensor traces={found} />}
    </>
  );
}

export function TraceList(): ReactNode {
  const t = useText();
  const format = useFormat();
  const detailsOf = useTraceDetails();
  const {
    traces: { traces, time },
    edits,
    zone,
  } = useStudy();
  const wordsOf = useCallback(
    ({ id, sensor, person, route, start }: Trace) => [
      id,
      sensor,
      person,
      route,
      format.date(time[start]),
      isoDate(wallClock(zone)(time[start])),
    ],
    [format, time, zone],
  );
  const found = useFound(traces, wordsOf);
  return (
    <>
      <div className="row list-tools">
        <Search hint={t(text.findTraces)} among={traces.length} />
        {found.length > 0 && (
          <Button icon={Scissors} onClick={() => openItem(found[0].id)}>
            {t(text.trimAll)}
          </Button>
        )}
      </div>
      {found !== traces && found.length > 1 && <FoundActions found={found} />}
      <LinkedPages label={t(dataText.traces)} things={found}>
        {(trace) => {
          const { head, tail } = trimOf(edits, trace.id);
          return (
            <ListRow
              key={trace.id}
              title={trace.id}
              details={[...detailsOf(trace), trace.sensor]}
              badges={head + tail > 0 && <Badge>{t(text.trimmed)}</Badge>}
              onOpen={() => openItem(trace.id)}
            >
              <RemoveButton name={trace.id} edit={{ kind: 'remove', what: 'trace', ids: [trace.id] }} />
            </ListRow>
          );
        }}
      </LinkedPages>
      <HeldTable kind="traces" />
    </>
  );
}
