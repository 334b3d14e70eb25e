import { barY, dot, ruleY, tickY, type PlotOptions } from '@observablehq/plot';
import { useMemo, type ReactNode } from 'react';
import { breakdownTable, type ErrorBand, type Facet } from '../../evaluation';
import { Chart } from '../charts/chart';
import { usePalette } from '../charts/colours';
import { useJob } from '../jobs/use-job';
import { useText } from '../state/preferences';
import { useStudy } from '../state/study';
import { JobStatus } from '../ui/job-status';
import { fullName, measureWithUnit } from './names';
import { FACET_NAMES, predictText as text } from './text';
import type { Standings } from './use-evaluation';
import { scorer } from './workers';

type Chosen = Standings['chosen'];

const MOST_LABELS = 8;

function BandChart({
  facet,
  bands,
  chosen,
}: {
  facet: Facet;
  bands: ErrorBand[];
  chosen: Chosen;
}): ReactNode {
  const t = useText();
  const palette = usePalette();
  const byKind = facet === 'route' && chosen.split.protocol === 'stations';
  const plot = useMemo((): PlotOptions => {
    const domain = bands.map(({ label }) => label);
    const every = Math.ceil(domain.length / MOST_LABELS);
    return {
      height: 140,
      x: {
        type: 'band',
        domain,
        label: null,
        padding: domain.length < 4 ? 0.6 : 0.3,
        ticks: domain.filter((_, index) => index % every === 0),
        tickFormat: (label: string) =>
          byKind ? t(text.kind, { kind: label }) : /^\d+$/.test(label) ? t(text.route, { id: label }) : label,
      },
      y: { grid: true, label: null, nice: true, ticks: 4 },
      marks: [
        barY(bands, { x: 'label', y: 'rmse', fill: palette.series[0], fillOpacity: 0.8 }),
        ruleY([0]),
        tickY(bands, { x: 'label', y: 'referenceRmse', stroke: palette.ink, strokeWidth: 2 }),
        dot(bands, { x: 'label', y: 'bias', r: 4, fill: palette.series[1], stroke: palette.paper }),
      ],
    };
  }, [bands, byKind, palette, t]);
  return (
    <Chart
      name={`errors-by-${facet}`}
      title={t(byKind ? text.byKind : FACET_NAMES[facet])}
      subtitle={`${fullName(chosen.entry.id, t)} · ${measureWithUnit(chosen.measure)}`}
      plot={plot}
      keyItems={[
        { label: 'RMSE', colour: palette.series[0], shape: 'area' },
        { label: t(text.bias), colour: palette.series[1], shape: 'dot' },
        { label: t(text.rmseOf, { model: fullName(chosen.reference.id, t) }), colour: palette.ink },
      ]}
      table={() => breakdownTable([[chosen.measure, { [facet]: bands }]])}
    />
  );
}

export function Breakdowns({ chosen }: { chosen: Chosen }): ReactNode {
  const t = useText();
  const { stations, zone } = useStudy();
  const job = useJob(scorer, 'breakDown', { ...chosen, stations, zone }, { cache: false });
  const facets = Object.entries(job.data ?? {}) as [Facet, ErrorBand[]][];
  return (
    <>
      <JobStatus job={job} label={t(text.scoring)} />
      {facets.map(
        ([facet, bands]) =>
          bands.length > 0 && <BandChart key={facet} facet={facet} bands={bands} chosen={chosen} />,
      )}
    </>
  );
}
