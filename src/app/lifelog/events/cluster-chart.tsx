import * as Plot from '@observablehq/plot';
import { range } from 'd3';
import { useMemo, type ReactNode } from 'react';
import { rounded } from '../../../core/csv';
import { CLUSTERED_MODES, type Segmentation } from '../../../lifelog';
import { Chart } from '../../charts/chart';
import { usePalette } from '../../charts/colours';
import { numberParam } from '../../state/param-kinds';
import { useParam } from '../../state/params';
import { useText } from '../../state/preferences';
import { Segmented } from '../../ui/fields';
import { eventsText as text } from './text';

const MOST_MARKS = 800;
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
];
const pairParam = numberParam('vectors', 0);

export function ClusterChart({
  segmentation: { components, clusters, deviating },
}: {
  segmentation: Segmentation;
}): ReactNode {
  const t = useText();
  const palette = usePalette();
  const [pair, setPair] = useParam(pairParam);
  const [across, up] = (deviating >= CLUSTERED_MODES && PAIRS[pair]) || PAIRS[0];
  const plot = useMemo((): Plot.PlotOptions => {
    const frames = range(0, components.length, Math.ceil(components.length / MOST_MARKS));
    const axis = (mode: number): Plot.ScaleOptions => ({
      label: mode < deviating ? t(text.vector, { number: mode + 1 }) : t(text.frame),
      labelArrow: false,
      grid: true,
      ticks: 4,
    });
    const cluster = (frame: number): number => clusters[frame];
    return {
      height: 260,
      marginTop: 22,
      marginBottom: 34,
      x: axis(across),
      y: axis(up),
      color: { type: 'categorical', range: palette.series },
      marks: [
        Plot.dot(frames, {
          x: (frame: number) => components[frame][across],
          y: (frame: number) => components[frame][up] ?? frame,
          fill: cluster,
          symbol: cluster,
          r: 2.5,
          fillOpacity: 0.7,
        }),
      ],
    };
  }, [components, clusters, deviating, across, up, palette, t]);
  const modes = range(Math.min(deviating, CLUSTERED_MODES));
  return (
    <Chart
      name="eigenvector-clusters"
      title={t(text.clusters)}
      subtitle={t(text.clustersUnit)}
      plot={plot}
      table={() => ({
        header: ['frame', 'cluster', ...modes.map((mode) => `eigenvector_${mode + 1}`)],
        rows: components.map((own, frame) => [
          frame + 1,
          clusters[frame] + 1,
          ...modes.map((mode) => rounded(own[mode], 3)),
        ]),
      })}
    >
      {deviating >= CLUSTERED_MODES && (
        <Segmented
          label={t(text.vectors)}
          value={String(pair)}
          onChange={(value) => setPair(Number(value))}
          options={PAIRS.map(([a, b], i) => ({ value: String(i), label: `${a + 1} × ${b + 1}` }))}
        />
      )}
    </Chart>
  );
}
