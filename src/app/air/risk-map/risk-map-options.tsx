import { useMutation } from '@tanstack/react-query';
import { greatest, rollup, sort } from 'd3';
import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { isLongTermOnly } from '../../../air';
import type { RiskQuestion } from '../../../analysis';
import { metresApart } from '../../../core/geo';
import { AIR_LABELS, UNITS } from '../../../core/measures';
import { isoTime } from '../../../core/time';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/content';
import { DataTable } from '../../ui/data-table';
import { download, studyIsSimulated } from '../../ui/download';
import { Switch } from '../../ui/fields';
import { useFormat } from '../../ui/format';
import { JobStatus } from '../../ui/job-status';
import { toastFailure } from '../../ui/toast';
import { airWorker } from '../worker';
import { readStreetParam, streetAirParam, stretchParam } from './params';
import { middleOfEdge } from './street-reader';
import { riskText as text } from './text';
import type { ColouredStreets, RiskMap } from './use-risk-map';

const MOST_ROWS = 30;

/** The risk map's part of a panel: its switches, its export, and its streets for the keyboard. */
export function RiskMapOptions({ risk: { possible, job, streets } }: { risk: RiskMap }): ReactNode {
  const t = useText();
  const [shown, show] = useParam(streetAirParam);
  const [stretched, stretch] = useParam(stretchParam);
  const saving = useMutation({ mutationFn: save, onError: toastFailure });
  if (!possible) return null;
  return (
    <>
      <JobStatus job={job} label={t(text.working)} />
      <Disclosure title={t(text.title)}>
        <Switch label={t(text.show)} value={shown} onChange={show} />
        <Switch label={t(text.stretch)} hint={t(text.stretchHint)} value={stretched} onChange={stretch} />
        {streets && (
          <>
            <Button icon={Download} disabled={saving.isPending} onClick={() => saving.mutate(streets.asked)}>
              {t(text.save)}
            </Button>
            <StreetList streets={streets} />
          </>
        )}
      </Disclosure>
    </>
  );
}

async function save(asked: RiskQuestion): Promise<void> {
  const file = await airWorker.run('streetFile', { ...asked, simulated: studyIsSimulated() });
  const when = isLongTermOnly(asked.model) ? 'long-term' : isoTime(asked.time).replaceAll(':', '');
  download(`street-air-${when}.geojson`, file);
}

function StreetList({ streets: { asked, strokes, values } }: { streets: ColouredStreets }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [read, setRead] = useParam(readStreetParam);
  const { graph, measure } = asked;
  const worst = useMemo(() => {
    const named = strokes.edge.filter((edge) => graph.edges.name[edge] > 0 && !Number.isNaN(values[edge]));
    const byName = rollup(
      named,
      (edges) => greatest(edges, (edge) => values[edge])!,
      (edge) => graph.edges.name[edge],
    );
    return sort(byName.values(), (edge) => -values[edge]).slice(0, MOST_ROWS);
  }, [graph, strokes, values]);
  if (!worst.length) return null;
  return (
    <>
      <p className="soft">{t(text.inSight)}</p>
      <DataTable
        label={t(text.inSight)}
        rows={worst}
        isSelected={(edge) => read !== undefined && metresApart(read, middleOfEdge(graph, edge)) < 1}
        onSelect={(edge) => setRead(middleOfEdge(graph, edge))}
        columns={[
          { header: t(text.street), words: true, cell: (edge) => t(graph.names[graph.edges.name[edge]]) },
          {
            header: AIR_LABELS[measure],
            unit: UNITS[measure],
            cell: (edge) => format.level(measure, values[edge]),
          },
        ]}
      />
    </>
  );
}
